/** @import { Round } from "../../core/types.js" */
/** @import { Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { VARIANTS } from "../../games/variants.js";
import { analyse } from "../../model/analysis.js";
import { hintKey } from "../../model/coaching.js";
import { engine } from "../../model/engine.js";
import { squareName } from "../../model/words.js";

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
    return next && pointingAt(next.hint.cell, t(hintKey(next), { place: t(`place.${next.hint.cell}`) }));
  }
  const { cell, percent, proven } = await engine.hint(round);
  const key = proven && percent === 100 ? "hint.certain" : "hint.estimate";
  return pointingAt(cell, t(key, { square: squareName(round, cell) }));
}
