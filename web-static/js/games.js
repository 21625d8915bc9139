// The entry of the script that draws the games with larger boards, and teaches all games. It is fetched when such a
// game is picked.

// Every entry imports the whole page, so that the bundler puts what they share in one file.
import "./screens/router.js";
import { FIVE_IN_A_ROW } from "./parts/board/five-in-a-row.js";
import { FOUR_IN_A_ROW } from "./parts/board/four-in-a-row.js";
import { ULTIMATE } from "./parts/board/ultimate.js";

/** @import { Variant } from "./core/types.js" */
/** @import { BoardKind } from "./ui/types.js" */

export { chancesOfX } from "./model/swings.js";
export { createLessons } from "./parts/lessons/lessons.js";
export { estimateCommentary } from "./parts/review/estimates.js";

/** @type {Partial<Record<Variant, BoardKind>>} */
export const BOARD_KINDS = { ultimate: ULTIMATE, fourInARow: FOUR_IN_A_ROW, fiveInARow: FIVE_IN_A_ROW };
