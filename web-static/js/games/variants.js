/** @import { Mark, Round, Variant } from "../core/types.js" */
import { InARow } from "./in-a-row.js";
import * as threeByThree from "./three-by-three.js";
import * as ultimate from "./ultimate.js";

/**
 * What the page needs to know of a variant, besides what its positions show.
 * @typedef {object} VariantFacts
 * @property {boolean} isSolved
 * @property {boolean} canHaveTiebreak
 * @property {Variant | null} stepUp what to suggest after a level match
 * @property {LookAhead} rules
 */

/**
 * @typedef {object} LookAhead
 * @property {(round: Round, pending: {cell: number, mark: Mark}[]) => number[]} cellsAfter for unconfirmed moves
 * @property {(round: Round, mark: Mark) => number[]} threatsOf for the computer's face
 */

/** @type {Record<Variant, VariantFacts>} */
export const VARIANTS = {
  classic: { isSolved: true, canHaveTiebreak: true, stepUp: "vanishing", rules: threeByThree },
  vanishing: { isSolved: true, canHaveTiebreak: false, stepUp: "ultimate", rules: threeByThree },
  ultimate: { isSolved: false, canHaveTiebreak: false, stepUp: null, rules: ultimate },
  fourInARow: {
    isSolved: false,
    canHaveTiebreak: false,
    stepUp: null,
    rules: new InARow({ length: 4, gravity: true }),
  },
  fiveInARow: {
    isSolved: false,
    canHaveTiebreak: false,
    stepUp: null,
    rules: new InARow({ length: 5, gravity: false }),
  },
};

export const VARIANT_NAMES = /** @type {Variant[]} */ (Object.keys(VARIANTS));
