/** @import { Prospects, Round } from "../../core/types.js" */
/** @import { Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { analyse } from "../../model/analysis.js";
import { engine } from "../../model/engine.js";
import { VARIANTS } from "../../model/variants.js";
import { squareName } from "../../model/words.js";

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
 * @param {number} cell
 * @param {string} text
 * @returns {Note}
 */
function pointingAt(cell, text) {
  return { text, flags: { [cell]: { kind: "hint", label: t("board.hint") } } };
}

/**
 * The coach knows the best move of a solved game. In any other, a search finds a good one.
 * @param {Round} round
 */
export async function hintFor(round) {
  if (VARIANTS[round.variant].isSolved) {
    const { next } = await analyse(round);
    return next && pointingAt(next.hint.cell, t(`hint.${reasonFor(next)}`, { place: t(`place.${next.hint.cell}`) }));
  }
  const { cell, percent, proven } = await engine.hint(round);
  const key = proven && percent === 100 ? "hint.certain" : "hint.estimate";
  return pointingAt(cell, t(key, { square: squareName(round, cell) }));
}
