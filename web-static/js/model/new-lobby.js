/** @import { GameChoices, Level, NewLobby, Opponent, Preferences, Rules, StartedLobby, State } from "../core/types.js" */
import { codeOf, isOutage } from "../core/errors.js";
import { pause, within } from "../core/retry.js";
import { VARIANTS } from "../games/variants.js";
import { postLobby } from "./api.js";
import { keepCopy } from "./device/copies.js";
import { engine } from "./engine.js";
import { newKey } from "./keys.js";
import { checkedName, ownName, partnerName } from "./names.js";
import { MARKS, roundId } from "./rounds.js";
import { pruneGames, saveGame } from "./saved-games.js";
import { isServerLost } from "./server-status.js";

/** @typedef {Omit<NewLobby, "key">} LobbyOptions */

/**
 * A new game that is shown before the server has stored it.
 * @typedef {object} Preview
 * @property {StartedLobby} state from this browser's engine, with a code that nothing is stored under
 * @property {string} key
 * @property {Promise<{state: State, refusal?: string}>} stored the game once it is on the server or else on this
 *   device, with the server's error code if that refused it
 */

const PATIENCE_MS = 4000;
const PATIENCE_ONCE_LOST_MS = 1000;
/** A nearby server answers within this time, and then there is no preview. */
const HEAD_START_MS = 40;

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "unbeatable"];

/** @type {State | null} */
let justMade = null;
/** @type {Preview | null} */
let preview = null;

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
async function openInEngine(lobby) {
  const name = checkedName(lobby.name ?? ownName());
  const guestName = lobby.guestName && checkedName(lobby.guestName);
  return engine.open({ turnSeconds: 0, tiebreak: false, chat: "all", ...lobby, name, guestName });
}

/** @param {StartedLobby} state */
function keepOnDevice(state) {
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
    return keepOnDevice(await openInEngine(lobby));
  }
}

/**
 * @param {NewLobby} lobby
 * @param {State} state its first
 */
function saveSeat(lobby, state) {
  // A retry from a review counts as recorded already, even one from an empty board.
  const recorded = lobby.start && state.round ? roundId(state.round) : undefined;
  saveGame(state.code, { key: lobby.key, marks: [state.host], opponent: state.rules.opponent, recorded });
  pruneGames();
}

/**
 * @param {NewLobby} lobby
 * @param {State} state its first
 * @returns {string} its code
 */
function finishCreating(lobby, state) {
  saveSeat(lobby, state);
  justMade = lobby.opponent === "friend" ? null : state;
  return state.code;
}

/**
 * Makes a lobby and saves its key.
 * @param {LobbyOptions} options
 * @returns {Promise<string>} the lobby's code
 */
export async function createLobby(options) {
  const lobby = { ...options, key: newKey() };
  const state = lobby.opponent === "friend" ? (await postLobby(lobby)).state : await openAnywhere(lobby);
  return finishCreating(lobby, state);
}

/**
 * Like `createLobby`, but a game that needs no second device doesn't wait for a slow server, if the engine is at hand.
 * @param {LobbyOptions} options
 * @returns {Promise<string>} the code of the lobby, or of its preview
 */
export async function createOrPreview(options) {
  if (options.opponent === "friend" || !engine.isStarted()) return createLobby(options);
  // Drawn here, so that the engine and the server agree.
  const mark = options.mark === "random" ? MARKS[Math.round(Math.random())] : options.mark;
  const lobby = { ...options, mark, key: newKey() };
  const opening = openAnywhere(lobby);
  const waitForServer = () => opening.then(() => null);
  const inEngine = Promise.all([openInEngine(lobby), pause(HEAD_START_MS)]).then(([state]) => state, waitForServer);
  const state = await Promise.race([waitForServer(), inEngine]);
  if (!state) return finishCreating(lobby, await opening);
  // By the time of a refusal the player may have moved, so the game goes on here.
  const stored = opening.then(
    (opened) => ({ state: opened }),
    (error) => ({ state: keepOnDevice(state), refusal: codeOf(error) }),
  );
  stored.then((game) => saveSeat(lobby, game.state));
  preview = { state, key: lobby.key, stored };
  return state.code;
}

/** @param {string} code */
export function isPreviewed(code) {
  return preview?.state.code === code;
}

/**
 * The preview that this tab has just begun, once.
 * @param {string} code
 */
export function takePreview(code) {
  const taken = isPreviewed(code) ? preview : null;
  preview = null;
  return taken;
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
