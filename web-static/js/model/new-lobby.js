/** @import { Level, NewLobby, Opponent, Preferences } from "../core/types.js" */
import { codeOf } from "../core/errors.js";
import { postLobby } from "./api.js";
import { newKey } from "./keys.js";
import { saveGame } from "./saved-games.js";

/** @typedef {Omit<NewLobby, "key">} LobbyOptions */

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "unbeatable"];

/** @param {Preferences} chosen */
export function canHaveTiebreak(chosen) {
  return chosen.bestOf !== 0 && !chosen.vanishing;
}

/**
 * @param {Opponent} opponent
 * @param {Preferences} chosen
 * @returns {LobbyOptions}
 */
export function lobbyOptions(opponent, chosen) {
  return {
    opponent,
    name: chosen.name,
    level: chosen.level,
    mark: chosen.mark,
    bestOf: chosen.bestOf,
    turnSeconds: chosen.turnSeconds,
    variant: chosen.vanishing ? "vanishing" : "classic",
    tiebreak: chosen.tiebreak && canHaveTiebreak(chosen),
    chat: chosen.reactionsOnly ? "reactions" : "all",
  };
}

/**
 * Makes a lobby and saves its key. A request that gets no answer is sent once more.
 * @param {LobbyOptions} options
 * @returns {Promise<string>} the lobby's code
 */
export async function createLobby(options) {
  const lobby = { ...options, key: newKey() };
  const { code, state } = await postLobby(lobby).catch((error) => {
    if (codeOf(error) !== "network") throw error;
    return postLobby(lobby);
  });
  saveGame(code, { key: lobby.key, marks: [state.host] });
  return code;
}
