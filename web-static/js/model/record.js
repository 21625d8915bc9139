/** @import { Level, Variant } from "../core/types.js" */
import { browserStore } from "../core/storage.js";
import { VARIANT_NAMES, VARIANTS } from "../games/variants.js";
import { LEVELS } from "./new-lobby.js";

/**
 * This browser's rounds against one level.
 * @typedef {object} LevelRecord
 * @property {number} won
 * @property {number} drawn
 * @property {number} lost
 * @property {number} streak perfect games in a row, up to now
 * @property {number} best the longest streak
 * @property {number} [run] wins in a row up to now, or below zero, losses
 */

/** The variants that each record counts. */
const RECORDED_VARIANTS = [
  VARIANT_NAMES.filter((variant) => VARIANTS[variant].isSolved),
  ...VARIANT_NAMES.filter((variant) => !VARIANTS[variant].isSolved).map((variant) => [variant]),
];

/**
 * The solved variants share a record. Any other has its own, since its levels are other opponents.
 * @param {Variant} variant
 */
function storedName(variant) {
  return VARIANTS[variant].isSolved ? "record" : `${variant}Record`;
}

/**
 * @param {Level} level
 * @param {Variant} variant
 * @returns {LevelRecord | undefined}
 */
export function recordOf(level, variant) {
  return browserStore.get(storedName(variant))?.[level];
}

/** The variants of each record that has rounds in it. */
export function playedRecords() {
  return RECORDED_VARIANTS.filter(([variant]) => LEVELS.some((level) => recordOf(level, variant)));
}

/**
 * @param {Level} level
 * @param {Variant} variant
 * @param {LevelRecord} record
 */
function store(level, variant, record) {
  browserStore.set(storedName(variant), { ...browserStore.get(storedName(variant)), [level]: record });
}

/**
 * Counts a round. It ends the streak until the coach has found it perfect, which it may never get to do.
 * @param {Level} level
 * @param {Variant} variant
 * @param {"won" | "drawn" | "lost"} outcome
 * @returns {number} the streak before it
 */
export function addToRecord(level, variant, outcome) {
  const record = recordOf(level, variant) ?? { won: 0, drawn: 0, lost: 0, streak: 0, best: 0 };
  const { run = 0 } = record;
  const runs = { won: Math.max(run, 0) + 1, drawn: 0, lost: Math.min(run, 0) - 1 };
  store(level, variant, { ...record, [outcome]: record[outcome] + 1, streak: 0, run: runs[outcome] });
  return record.streak;
}

/**
 * @param {Level} level
 * @param {Variant} variant
 * @param {number} streak
 */
export function setStreak(level, variant, streak) {
  const record = recordOf(level, variant);
  if (record) store(level, variant, { ...record, streak, best: Math.max(record.best, streak) });
}
