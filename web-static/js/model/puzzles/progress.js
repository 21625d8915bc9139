// What the browser stores about puzzles. Every change reads it afresh, since another tab may have written.
/** @import { Variant } from "../../core/types.js" */
/** @import { LocalDay, Progress } from "./types.js" */
import { Bundle } from "../../core/bundle.js";
import { every, onWake } from "../../core/lifetime.js";
import { browserStore, onSetElsewhere } from "../../core/storage.js";
import { streakOf, today } from "./streak.js";

/** @typedef {"daily" | "extra"} SetKind */

/** @type {Variant[]} */
export const PUZZLE_GAMES = ["classic", "vanishing", "fourInARow"];
const SOLVED_DAYS = "puzzles.days";
/** More than one, because travel or a corrected clock can bring a date back. */
const SETS_KEPT = 7;
const CHECK_DATE_MS = 10_000;

/** @type {Bundle<typeof import("../../puzzles.js")>} */
export const puzzleFiles = new Bundle("puzzles");

/** @param {string} name */
function storedList(name) {
  const list = browserStore.get(name);
  return Array.isArray(list) ? list : [];
}

/**
 * The latest first.
 * @param {SetKind} kind
 * @returns {{day: number, puzzles: Progress[]}[]}
 */
export function savedSets(kind) {
  return storedList(`puzzles.${kind}`);
}

/**
 * @param {SetKind} kind
 * @param {number} day
 * @returns {Progress[]}
 */
export function progressOf(kind, day) {
  const saved = savedSets(kind).find((set) => set.day === day);
  return saved?.puzzles ?? PUZZLE_GAMES.map(() => ({ played: [], isSolved: false, misses: 0, hints: [] }));
}

/** @param {Progress[]} puzzles */
export function areAllSolved(puzzles) {
  return puzzles.every(({ isSolved }) => isSolved);
}

/**
 * @param {SetKind} kind
 * @param {number} day
 * @param {Progress[]} puzzles
 */
export function saveProgress(kind, day, puzzles) {
  /** @type {LocalDay[]} */
  const solved = storedList(SOLVED_DAYS);
  if (kind === "daily" && areAllSolved(puzzles) && !solved.some((each) => each.day === day)) {
    browserStore.set(SOLVED_DAYS, [...solved, { ...today(), day }]);
  }
  const others = savedSets(kind).filter((set) => set.day !== day);
  browserStore.set(`puzzles.${kind}`, [{ day, puzzles }, ...others].slice(0, SETS_KEPT));
}

/** @param {number} day */
export function streakOn(day) {
  return streakOf(storedList(SOLVED_DAYS), { ...today(), day });
}

/**
 * @param {() => void} listener called when another tab has played, and whenever the date may have changed
 * @param {AbortSignal} signal
 */
export function followPuzzles(listener, signal) {
  onSetElsewhere("puzzles.daily", listener, signal);
  onSetElsewhere("puzzles.extra", listener, signal);
  onWake(listener, signal);
  every(CHECK_DATE_MS, listener, signal);
}
