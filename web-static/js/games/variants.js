/** @import { Mark, Position, Round, Variant } from "../core/types.js" */
import { FIVE, FOUR } from "./in-a-row.js";
import * as threeByThree from "./three-by-three.js";
import * as ultimate from "./ultimate.js";

/**
 * What the page needs to know of a variant, besides what its positions show.
 * @typedef {object} VariantFacts
 * @property {LookAhead} rules
 * @property {"values" | "threats" | "estimates"} judgedBy the analysis's values, its notes alone, or the engine's search
 * @property {boolean} isSolved every position's value is known at once
 * @property {boolean} hasNineSquares
 * @property {boolean} canHaveTiebreak
 * @property {Variant | null} stepUp what to suggest after a level match
 */

/**
 * @typedef {object} LookAhead
 * @property {(round: Round, pending: {cell: number, mark: Mark}[]) => number[]} cellsAfter for unconfirmed moves
 * @property {(position: Position, mark: Mark) => number[]} threatsOf the places that would give a player a line
 */

const NINE_SQUARES = { rules: threeByThree, isSolved: true, hasNineSquares: true };
const LARGER = { isSolved: false, hasNineSquares: false, canHaveTiebreak: false };

/** @type {Record<Variant, VariantFacts>} */
export const VARIANTS = {
  classic: { ...NINE_SQUARES, judgedBy: "values", canHaveTiebreak: true, stepUp: "vanishing" },
  vanishing: { ...NINE_SQUARES, judgedBy: "values", canHaveTiebreak: false, stepUp: "ultimate" },
  ultimate: { ...LARGER, rules: ultimate, judgedBy: "estimates", stepUp: null },
  fourInARow: { ...LARGER, rules: FOUR, judgedBy: "values", stepUp: "fiveInARow" },
  fiveInARow: { ...LARGER, rules: FIVE, judgedBy: "threats", stepUp: null },
};

export const VARIANT_NAMES = /** @type {Variant[]} */ (Object.keys(VARIANTS));
