/** @import { Prospects } from "../../core/types.js" */
/** @import { Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";

/** The analysis's notes that the catalogue has a hint for. */
const NOTES_WITH_HINTS = ["win", "block", "fork", "blocked_fork", "centre", "corner", "trap"];
const REASON_BY_VALUE = { win: "trap", draw: "safe", loss: "lost" };

/** @param {Prospects} prospects */
function reasonFor({ cells, hint: { cell, note } }) {
  const value = cells[cell];
  // In a lost position, praise for anything but a block would mislead.
  const noteApplies = note && NOTES_WITH_HINTS.includes(note) && (value !== "loss" || note === "block");
  return noteApplies ? note : REASON_BY_VALUE[value];
}

/**
 * @param {Prospects} prospects
 * @returns {Note}
 */
export function hintNote(prospects) {
  const { cell } = prospects.hint;
  return {
    text: t(`hint.${reasonFor(prospects)}`, { place: t(`place.${cell}`) }),
    flags: { [cell]: { kind: "hint", label: t("board.hint") } },
  };
}
