// How the puzzles tell a right answer from a wrong one.
/** @import { Mark, Position, Variant } from "../../core/types.js" */
import { t } from "../../core/i18n.js";
import { FIVE, FOUR } from "../../games/in-a-row.js";
import { placesOf } from "../../games/grid.js";
import { boardsOf } from "../../games/ultimate.js";
import { analyse, replay } from "../../model/analysis.js";
import { isMistake } from "../../model/mistakes.js";
import { markOfMove } from "../../model/rounds.js";
import { nextBoardText, squareName } from "../../model/words.js";

/**
 * Plays some moves, which X opens, and judges the last.
 * @typedef {(variant: Variant, moves: number[]) => Promise<{position: Position, isRight: boolean, why?: string | null}>} Judge
 */

/** @type {Mark} */
const OPENER = "X";

/** @type {Judge} */
export async function byTheCoach(variant, moves) {
  const analysis = await analyse({ variant, opener: OPENER, moves });
  const move = analysis.moves[moves.length - 1];
  const position = analysis.positions[moves.length];
  return move
    ? { position, isRight: !isMistake(move), why: move.note && t(`why.${move.note}`) }
    : { position, isRight: true };
}

/**
 * For Ultimate.
 * @param {(position: Position, open: number[]) => boolean} isReached given the boards that the move leaves
 * @returns {Judge}
 */
export function byItsGoal(isReached) {
  return async (variant, moves) => {
    const position = (await replay({ variant, opener: OPENER, moves })).positions[moves.length];
    const open = boardsOf(position.legal);
    return { position, isRight: isReached(position, open), why: nextBoardText(open) };
  };
}

/**
 * Any move is right, since each makes X's oldest mark vanish.
 * @type {Judge}
 */
export async function byWhatVanished(variant, moves) {
  const { positions } = await analyse({ variant, opener: OPENER, moves });
  const vanished = positions[moves.length - 1].nextToVanish?.X;
  const why = typeof vanished === "number" ? t("learn.vanished", { square: squareName(variant, vanished) }) : null;
  return { position: positions[moves.length], isRight: true, why };
}

/**
 * For four and five in a row. The page plays these out itself, since an analysis would take a long search.
 * @param {(position: Position) => boolean} isReached
 * @returns {Judge}
 */
export function byThePage(isReached) {
  return async (variant, cells) => {
    const rules = variant === "fourInARow" ? FOUR : FIVE;
    const moves = cells.map((cell, index) => ({ cell, mark: markOfMove({ opener: OPENER }, index) }));
    const position = rules.positionAfter({ board: ".".repeat(placesOf(rules).length) }, moves);
    return { position, isRight: isReached(position) };
  };
}
