// What the words and badges around a puzzle's board say.
/** @import { Attempt } from "../../model/puzzles/attempt.js" */
/** @import { Flag } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { squareName } from "../../model/words.js";

/** With vanishing marks, the last so many moves are on the board. */
const STANDING_MARKS = 6;

/** @param {Attempt} attempt */
export function taskText({ phase, rest, played }) {
  if (phase === "solved") return t("puzzle.solved");
  if (phase === "refuted") return t("puzzle.wrong");
  if (played.length === 0) return t("puzzle.task", { n: rest.winIn });
  return rest.winIn === 1 ? t("puzzle.task.last") : t("puzzle.task.more", { n: rest.winIn });
}

/** @param {Attempt} attempt */
export function noteText({ phase, rest, played, moves, position, hasHint }) {
  const { variant } = rest;
  const square = squareName(variant, moves[moves.length - 1]);
  if (phase === "solved" || phase === "waiting") return "";
  if (phase === "refuted") {
    if (!position.result) return t("puzzle.refuted.late", { square });
    return t(position.result.winner ? "puzzle.refuted.lost" : "puzzle.refuted.drawn", { square });
  }
  if (hasHint) return t("puzzle.hint", { square: squareName(variant, rest.cell) });
  if (played.length > 0) return t("puzzle.right", { square });
  return variant === "vanishing" ? t("puzzle.vanishing") : t(`variant.${variant}.about`);
}

/**
 * The player didn't see the marks being placed, and so can't know in which order they will vanish.
 * @param {number[]} moves
 * @returns {Record<number, Flag>}
 */
function vanishingOrder(moves) {
  const entries = moves.slice(-STANDING_MARKS).map((cell, index) => {
    const n = Math.floor(index / 2) + 1;
    // The oldest mark's square says so already.
    return [cell, { kind: `order order-${n}`, label: n === 1 ? "" : t(`puzzle.vanishes.${n}`) }];
  });
  return Object.fromEntries(entries);
}

/** @param {Attempt} attempt */
export function flagsOf({ phase, rest, steps, moves, position, hasHint }) {
  const flags = rest.variant === "vanishing" && !position.result ? vanishingOrder(moves) : {};
  if (hasHint) flags[rest.cell] = { kind: "hint", label: t("board.hint") };
  if (phase === "refuted") flags[steps[0].cell] = { kind: "mistake", label: t("board.mistake") };
  return flags;
}
