/** @import { Variant } from "../core/types.js" */

/**
 * What the page needs to know of each variant, besides what its positions show.
 * @type {Record<Variant, {isSolved: boolean, canHaveTiebreak: boolean, stepUp: Variant | null}>}
 */
export const VARIANTS = {
  classic: { isSolved: true, canHaveTiebreak: true, stepUp: "vanishing" },
  vanishing: { isSolved: true, canHaveTiebreak: false, stepUp: "ultimate" },
  ultimate: { isSolved: false, canHaveTiebreak: false, stepUp: null },
};

export const VARIANT_NAMES = /** @type {Variant[]} */ (Object.keys(VARIANTS));
