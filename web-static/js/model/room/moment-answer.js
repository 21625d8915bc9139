// What was wrong with the last move of a moment. Each screen works that out for itself, with the same result.
/** @import { Mark, MoveSequence, Position } from "../../core/types.js" */
import { sentences, t } from "../../core/i18n.js";
import { hasLine } from "../../games/three-by-three.js";
import { positionAfter } from "../../games/ultimate.js";
import { VARIANTS } from "../../games/variants.js";
import { analyse, replay } from "../analysis.js";
import { remarkKeys } from "../coaching.js";
import { engine } from "../engine.js";
import { betterMove, isMistake } from "../mistakes.js";
import { markOfMove } from "../rounds.js";
import { gameText, placeName, squareName } from "../words.js";

/**
 * @typedef {object} Answer
 * @property {Position} position before the move
 * @property {number[]} better the cells that should have been played, and none if no mistake is found
 * @property {() => string} remark needs the game's files, and follows the page's language
 */

/**
 * A cell that wins a round of Ultimate at once.
 * @param {Position} position
 * @param {Mark} mark
 */
export function winningCell({ board, boards = "", legal }, mark) {
  return legal.find((cell) => {
    const after = positionAfter({ board, boards }, { cell, mark });
    return hasLine((index) => after.boards[index] === mark);
  });
}

/**
 * @param {MoveSequence} sequence
 * @returns {Promise<Answer>}
 */
async function estimatedAnswer(sequence) {
  const { variant, opener, moves } = sequence;
  const index = moves.length - 1;
  const { positions } = await replay(sequence);
  const position = positions[index];
  const win = winningCell(position, markOfMove(sequence, index));
  const cell = win ?? (await engine.hint({ variant, opener, moves: moves.slice(0, index) })).cell;
  if (cell === moves[index] || positions[index + 1].result?.winner) return { position, better: [], remark: () => "" };

  function remark() {
    const square = squareName(variant, cell);
    if (win === undefined) return t("review.preferred", { square });
    return sentences(t("why.missed_win"), t("hint.certain", { square }));
  }
  return { position, better: [cell], remark };
}

/**
 * @param {MoveSequence} sequence
 * @returns {Promise<Answer>}
 */
async function coachedAnswer(sequence) {
  const { variant, moves } = sequence;
  const index = moves.length - 1;
  let analysis = await analyse({ ...sequence, from: index });
  const [move, position] = [analysis.moves[index], analysis.positions[index]];
  if (!isMistake(move)) return { position, better: [], remark: () => "" };
  // The coach names a fork only if one follows, so it is shown the best reply too.
  if (move.note === "allowed_fork" && analysis.next) {
    analysis = await analyse({ ...sequence, moves: [...moves, analysis.next.hint.cell], from: index });
  }

  const { cell, gain } = betterMove(analysis, index);
  const keys = remarkKeys(analysis, index);
  return {
    position,
    // A class will suggest several moves, and each one that is as good deserves its tick.
    better: gain === "win" || gain === "draw" ? move.best : [cell],
    remark: () => sentences(...keys.map((key) => gameText(variant, key, { place: placeName(variant, cell) }))),
  };
}

/** @param {MoveSequence} moment */
export function answerTo({ variant, opener, moves }) {
  return (VARIANTS[variant].judgedBy === "estimates" ? estimatedAnswer : coachedAnswer)({ variant, opener, moves });
}
