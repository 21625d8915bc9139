/** @import { MoveOutcome, PlayablePuzzle, Progress } from "./types.js" */
import { engine } from "../engine.js";

/** Long enough to see one's own move, and for the second half of a double tap to land. */
const BEFORE_DEFENCE_MS = 550;

/** One puzzle being played: what its board shows, and what is left to solve. */
export class Attempt {
  /** @type {"open" | "waiting" | "refuted" | "solved"} */
  phase = "open";
  /**
   * The player's right moves.
   * @type {number[]}
   */
  played = [];
  /**
   * What the board shows beyond `rest`: the winning move, or a move that is being answered or has been refuted.
   * @type {MoveOutcome["steps"]}
   */
  steps = [];
  #saved;
  #onChange;

  /**
   * @param {PlayablePuzzle} puzzle
   * @param {{get: () => Progress, change: (changes: Partial<Progress>) => void}} saved
   * @param {() => void} onChange
   */
  constructor(puzzle, saved, onChange) {
    this.puzzle = puzzle;
    /** What is left after the right moves and their defences. */
    this.rest = puzzle;
    this.#saved = saved;
    this.#onChange = onChange;
  }

  get position() {
    return (this.steps[this.steps.length - 1] ?? this.rest).position;
  }

  /** All that lead to the position. */
  get moves() {
    return [...this.rest.moves, ...this.steps.map(({ cell }) => cell)];
  }

  get hasHint() {
    return this.phase === "open" && this.#saved.get().hints.includes(this.played.length);
  }

  /** Plays the stored moves that it lacks, which were made before a reload or in another tab. */
  async catchUp() {
    const { played } = this.#saved.get();
    if (this.phase === "waiting" || played.length <= this.played.length) return;
    Object.assign(this, { phase: "waiting", played: [], steps: [], rest: this.puzzle });
    try {
      for (const cell of played) this.#apply(await engine.playPuzzle(this.rest, cell));
    } finally {
      this.phase = this.#phaseAfterRightMoves();
    }
    this.#onChange();
  }

  /** @param {number} cell one of the position's legal moves */
  async play(cell) {
    this.phase = "waiting";
    const outcome = await engine.playPuzzle(this.rest, cell).catch((error) => {
      this.phase = "open";
      throw error;
    });
    this.#save(cell, outcome);
    if (outcome.steps.length > 1) {
      this.steps = outcome.steps.slice(0, 1);
      this.#onChange();
      await new Promise((resolve) => setTimeout(resolve, BEFORE_DEFENCE_MS));
    }
    this.#apply(outcome);
    this.phase = outcome.isRight ? this.#phaseAfterRightMoves() : "refuted";
    this.#onChange();
  }

  /** Takes back a wrong move and its refutation. */
  retry() {
    this.phase = "open";
    this.steps = [];
    this.#onChange();
  }

  showHint() {
    if (this.phase !== "open" || this.hasHint) return;
    this.#saved.change({ hints: [...this.#saved.get().hints, this.played.length] });
    this.#onChange();
  }

  /**
   * @param {number} cell
   * @param {MoveOutcome} outcome
   */
  #save(cell, { isRight, rest }) {
    const { played, misses } = this.#saved.get();
    // Another tab has got further.
    if (played.length > this.played.length) return;
    this.#saved.change(isRight ? { played: [...this.played, cell], isSolved: !rest } : { misses: misses + 1 });
  }

  /** @param {MoveOutcome} outcome */
  #apply({ isRight, steps, rest }) {
    if (isRight) this.played.push(steps[0].cell);
    this.rest = rest ?? this.rest;
    this.steps = rest ? [] : steps;
  }

  #phaseAfterRightMoves() {
    return this.position.result ? "solved" : "open";
  }
}
