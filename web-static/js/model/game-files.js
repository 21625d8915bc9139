// The first load has only the games of nine squares. The other games, the review and the extras come when wanted.

/** @import { Variant } from "../core/types.js" */
import { Bundle } from "../core/bundle.js";
import { VARIANTS } from "../games/variants.js";

/** @type {Bundle<typeof import("../games.js")>} */
export const gameFiles = new Bundle("games");
/** @type {Bundle<typeof import("../review.js")>} */
export const reviewFiles = new Bundle("review");
/** @type {Bundle<typeof import("../extras.js")>} */
export const extraFiles = new Bundle("extras");

/** @param {Variant} variant */
export function hasFilesOf(variant) {
  return VARIANTS[variant].hasNineSquares || gameFiles.script !== null;
}

/** @param {Variant} variant */
export async function loadFilesOf(variant) {
  if (!hasFilesOf(variant)) await gameFiles.load();
}

/**
 * For a game that may be played soon. After a failure, the screen that needs the files asks again.
 * @param {Variant} variant
 */
export function fetchFilesAhead(variant) {
  loadFilesOf(variant).catch(() => {});
}
