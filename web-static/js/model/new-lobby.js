/** @import { GameChoices, Level, NewLobby, Opponent, Preferences, Rules, State } from "../core/types.js" */
import { isOutage } from "../core/errors.js";
import { within } from "../core/retry.js";
import { VARIANTS } from "../games/variants.js";
import { postLobby } from "./api.js";
import { keepCopy } from "./device/copies.js";
import { engine } from "./engine.js";
import { newKey } from "./keys.js";
import { checkedName, ownName, partnerName } from "./names.js";
import { roundId } from "./rounds.js";
import { pruneGames, saveGame } from "./saved-games.js";
import { isServerLost } from "./server-status.js";

/** @typedef {Omit<NewLobby, "key">} LobbyOptions */

const PATIENCE_MS = 4000;
const PATIENCE_ONCE_LOST_MS = 1000;

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "unbeatable"];

/** @type {State | null} */
let justMade = null;

/** @param {GameChoices} chosen */
export function canHaveTiebreak(chosen) {
  return chosen.bestOf !== 0 && VARIANTS[chosen.variant].canHaveTiebreak;
}

/**
 * @param {Preferences} chosen
 * @returns {Omit<Rules, "opponent" | "pace">}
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

/** @param {NewLobby} lobby */
async function openOnDevice(lobby) {
  const name = checkedName(lobby.name ?? ownName());
  const guestName = lobby.guestName && checkedName(lobby.guestName);
  const state = await engine.open({ turnSeconds: 0, tiebreak: false, chat: "all", ...lobby, name, guestName });
  keepCopy(state, { kind: "native" });
  return state;
}

/**
 * On the server if it answers in time, and otherwise on this device.
 * @param {NewLobby} lobby that needs no second device
 */
async function openAnywhere(lobby) {
  const posting = postLobby(lobby);
  const patienceMs = isServerLost ? PATIENCE_ONCE_LOST_MS : PATIENCE_MS;
  try {
    return (await (engine.isStarted() ? within(patienceMs, posting) : posting)).state;
  } catch (error) {
    if (!isOutage(error)) throw error;
    return openOnDevice(lobby);
  }
}

/**
 * Makes a lobby and saves its key.
 * @param {LobbyOptions} options
 * @returns {Promise<string>} the lobby's code
 */
export async function createLobby(options) {
  const lobby = { ...options, key: newKey() };
  const state = lobby.opponent === "friend" ? (await postLobby(lobby)).state : await openAnywhere(lobby);
  // A retry from a review counts as recorded already, even one from an empty board.
  const recorded = lobby.start && state.round ? roundId(state.round) : undefined;
  saveGame(state.code, { key: lobby.key, marks: [state.host], opponent: state.rules.opponent, recorded });
  pruneGames();
  justMade = lobby.opponent === "friend" ? null : state;
  return state.code;
}

/**
 * The first state of a solo or one-device game that this tab has just made, once. Its board needn't wait for a socket.
 * @param {string} code
 */
export function takeFirstState(code) {
  const state = justMade?.code === code ? justMade : null;
  justMade = null;
  return state;
}
