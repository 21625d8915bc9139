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
 * Counts a round. It ends the streak until the coach has found it perfect, which it may never get to do.
 * @param {Level} level
 * @param {"won" | "drawn" | "lost"} outcome
 * @returns {number} the streak before it
 */
export function addToRecord(level, outcome) {
  const record = records()[level] ?? { won: 0, drawn: 0, lost: 0, streak: 0, best: 0 };
  browserStore.set("record", { ...records(), [level]: { ...record, [outcome]: record[outcome] + 1, streak: 0 } });
  return record.streak;
}

/**
 * @param {Level} level
 * @param {number} streak
 */
export function setStreak(level, streak) {
  const record = records()[level];
  if (!record) return;
  browserStore.set("record", { ...records(), [level]: { ...record, streak, best: Math.max(record.best, streak) } });
}
