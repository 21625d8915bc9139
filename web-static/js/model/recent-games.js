/** @import { Mark, State } from "../core/types.js" */
import { codeOf } from "../core/errors.js";
import { fetchState } from "./api.js";
import { forgetGame, seatedGames } from "./saved-games.js";

/**
 * @typedef {object} RecentGame
 * @property {State} state
 * @property {Mark} mark this browser's seat
 * @property {boolean} isYourTurn
 */

const MOST_GAMES = 8;

/**
 * @param {{code: string, marks: Mark[]}} saved
 * @returns {Promise<RecentGame | null>}
 */
async function fetchGame({ code, marks: [mark] }) {
  try {
    const state = await fetchState(code);
    return { state, mark, isYourTurn: state.rules.opponent !== "local" && state.round?.toMove === mark };
  } catch (error) {
    if (codeOf(error) === "lobby_not_found") forgetGame(code);
    return null;
  }
}

/** This browser's last games, with those that wait for its move first. */
export async function fetchRecentGames() {
  const answers = await Promise.all(seatedGames().slice(0, MOST_GAMES).map(fetchGame));
  const games = answers.filter((game) => game !== null);
  return [...games.filter((game) => game.isYourTurn), ...games.filter((game) => !game.isYourTurn)];
}
