/** @import { Level } from "../core/types.js" */
import { browserStore } from "../core/storage.js";

/**
 * @typedef {object} LevelRecord
 * @property {number} won
 * @property {number} drawn
 * @property {number} lost
 * @property {number} streak perfect games in a row, up to now
 * @property {number} best the longest streak
 */

/**
 * This browser's rounds against each level.
 * @returns {Partial<Record<Level, LevelRecord>>}
 */
export function records() {
  return browserStore.get("record") ?? {};
}

/**
 * @param {Level} level
 * @param {"won" | "drawn" | "lost"} outcome
 * @param {boolean} perfect
 */
export function addToRecord(level, outcome, perfect) {
  const record = records()[level] ?? { won: 0, drawn: 0, lost: 0, streak: 0, best: 0 };
  record[outcome]++;
  record.streak = perfect ? record.streak + 1 : 0;
  record.best = Math.max(record.best, record.streak);
  browserStore.set("record", { ...records(), [level]: record });
}
