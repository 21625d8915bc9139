/** @import { GameChoices, Level, NewLobby, Opponent, Preferences, Rules } from "../core/types.js" */
import { postLobby } from "./api.js";
import { newKey } from "./keys.js";
import { ownName, partnerName } from "./names.js";
import { saveGame } from "./saved-games.js";
import { VARIANTS } from "./variants.js";

/** @typedef {Omit<NewLobby, "key">} LobbyOptions */

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "unbeatable"];

/** @param {GameChoices} chosen */
export function canHaveTiebreak(chosen) {
  return chosen.bestOf !== 0 && VARIANTS[chosen.variant].canHaveTiebreak;
}

/**
 * @param {Preferences} chosen
 * @returns {Omit<Rules, "opponent">}
 */
export function chosenRules(chosen) {
  return {
    bestOf: chosen.bestOf,
    turnSeconds: chosen.turnSeconds,
    variant: chosen.variant,
    tiebreak: chosen.tiebreak && canHaveTiebreak(chosen),
    chat: chosen.reactionsOnly ? "reactions" : "all",
  };
}

/**
 * @param {Opponent} opponent
 * @param {Preferences} chosen
 * @returns {LobbyOptions}
 */
export function lobbyOptions(opponent, chosen) {
  const guestName = opponent === "local" ? partnerName() : undefined;
  return { opponent, name: ownName(), guestName, level: chosen.level, mark: chosen.mark, ...chosenRules(chosen) };
}

/**
 * Makes a lobby and saves its key.
 * @param {LobbyOptions} options
 * @returns {Promise<string>} the lobby's code
 */
export async function createLobby(options) {
  const lobby = { ...options, key: newKey() };
  const { code, state } = await postLobby(lobby);
  saveGame(code, { key: lobby.key, marks: [state.host], opponent: state.rules.opponent });
  return code;
}
