import { browserStore } from "../core/storage.js";

/** This browser's rounds against each level. @returns {Partial<Record<Level, LevelRecord>>} */
export const records = () => browserStore.get("record") ?? {};

/** @param {Level} level @param {"won" | "drawn" | "lost"} outcome @param {boolean} perfect */
export function addToRecord(level, outcome, perfect) {
  const record = records()[level] ?? { won: 0, drawn: 0, lost: 0, streak: 0, best: 0 };
  record[outcome]++;
  record.streak = perfect ? record.streak + 1 : 0;
  record.best = Math.max(record.best, record.streak);
  browserStore.set("record", { ...records(), [level]: record });
}
