/** @import { Round } from "../../core/types.js" */
/** @import { Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { VARIANTS } from "../../games/variants.js";
import { prospectsAfter } from "../../model/analysis.js";
import { hintKey } from "../../model/coaching.js";
import { engine } from "../../model/engine.js";
import { gameText, placeName, squareName } from "../../model/words.js";

/**
 * @param {number} cell
 * @param {string} text
 * @returns {Note}
 */
function pointingAt(cell, text) {
  return { text, flags: { [cell]: { kind: "hint", label: t("board.hint") } } };
}

/**
 * The coach gives the hint in a game that has values. In any other, a search finds a good one.
 * @param {Round} round
 */
export async function hintFor(round) {
  const { variant } = round;
  if (VARIANTS[variant].judgedBy === "values") {
    const next = await prospectsAfter(round);
    if (!next) return null;
    const { cell } = next.hint;
    return pointingAt(cell, gameText(variant, hintKey(next), { place: placeName(variant, cell) }));
  }
  const { cell, percent, proven } = await engine.hint(round);
  const key = proven && percent === 100 ? "hint.certain" : "hint.estimate";
  return pointingAt(cell, t(key, { square: squareName(variant, cell) }));
}
