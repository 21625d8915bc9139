// A Noughts bot. Change choose, and run: node bot.js CODE NAME
import { play } from "./noughts-client.js";

/**
 * Return the number of the cell that you want to play.
 *
 * Cells count from 0 at the top left. On the classic board they are:
 *
 *     0 1 2
 *     3 4 5
 *     6 7 8
 *
 * state.legal     the cells that you may play now, such as [1, 2, 3, 5, 6, 7]
 * state.board     "X", "O" or "." for each cell, so state.board[4] is the centre above
 * state.me        your mark, "X" or "O"
 * state.opponent  the other player's mark
 * state.moves     the cells played so far in this round, oldest first
 * state.width     the cells in a row, so a cell is row * state.width + column
 * state.game      "classic", "vanishing", "ultimate", "fourInARow" or "fiveInARow"
 * state.seconds   the time allowed for each move, or 0 if there is no clock
 *
 * In Ultimate, a cell is 9 * small board + square, and both count as above.
 *
 * @param {import("./noughts-client.js").State} state
 * @returns {number}
 */
function choose(state) {
  return state.legal[Math.floor(Math.random() * state.legal.length)];
}

play(choose, import.meta.url);
