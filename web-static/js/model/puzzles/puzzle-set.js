/** @import { SetKind } from "./progress.js" */
/** @import { PlayablePuzzle, Progress } from "./types.js" */
import { Watchable } from "../../core/watchable.js";
import { engine } from "../engine.js";
import { Attempt } from "./attempt.js";
import { areAllSolved, progressOf, savedSets, saveProgress } from "./progress.js";
import { today } from "./streak.js";

/** How many days the engine has puzzles for. */
const DAYS = 27_028;
const YEAR = 366;

/** More puzzles are those of a day that is over a year away. A set that has been begun is finished first. */
function extraDay() {
  const [latest] = savedSets("extra");
  if (latest && !areAllSolved(latest.puzzles)) return latest.day;
  const day = today().day + YEAR + Math.floor(Math.random() * (DAYS - 2 * YEAR));
  saveProgress("extra", day, progressOf("extra", day));
  return day;
}

/** One day's three puzzles, with the player's progress in each. */
export class PuzzleSet extends Watchable {
  /** @param {SetKind} kind */
  static async open(kind) {
    const day = kind === "daily" ? today().day : extraDay();
    // A clock that is set before 2026 or after 2099 still gets puzzles.
    const { puzzles } = await engine.puzzles(((day % DAYS) + DAYS) % DAYS);
    const set = new PuzzleSet(kind, day, puzzles);
    await set.catchUp();
    return set;
  }

  /**
   * @param {SetKind} kind
   * @param {number} day
   * @param {PlayablePuzzle[]} puzzles
   */
  constructor(kind, day, puzzles) {
    super();
    this.kind = kind;
    this.day = day;
    this.attempts = puzzles.map((puzzle, index) => new Attempt(puzzle, this.#savedAt(index), () => this.notify()));
  }

  get progress() {
    return progressOf(this.kind, this.day);
  }

  get isSolved() {
    return this.attempts.every(({ phase }) => phase === "solved");
  }

  /** Whether the player has done anything in it. */
  get isBegun() {
    return this.progress.some(({ played, misses, hints }) => played.length + misses + hints.length > 0);
  }

  /**
   * The first unsolved puzzle from this index on, going round.
   * @param {number} index
   */
  unsolvedFrom(index) {
    return [...this.attempts.slice(index), ...this.attempts].find(({ phase }) => phase !== "solved");
  }

  catchUp() {
    return Promise.all(this.attempts.map((attempt) => attempt.catchUp()));
  }

  /** @param {number} index */
  #savedAt(index) {
    return {
      get: () => this.progress[index],
      change: (/** @type {Partial<Progress>} */ changes) => {
        const puzzles = this.progress.map((each, at) => (at === index ? { ...each, ...changes } : each));
        saveProgress(this.kind, this.day, puzzles);
      },
    };
  }
}
