// This browser's copies of its solo and one-device games. A copy is a spare while its game lives on the server.
/** @import { StartedLobby, Round } from "../../core/types.js" */
import { browserStore, onSetElsewhere } from "../../core/storage.js";
import { roundId } from "../rounds.js";

/**
 * What a release has stored in this shape must open in every later one.
 * @typedef {object} Copy
 * @property {StartedLobby} state
 * @property {Round[]} rounds the last finished ones that this browser knows of, oldest first
 * @property {"spare" | "moved" | "native"} kind a "moved" game lives here and may still have a copy on the server,
 *   and a "native" one has none
 * @property {Round} [movedIn] the round as it stood when the game moved here
 * @property {number} saved when, in milliseconds since 1970
 */

const PREFIX = "copy.";
const MOST_ROUNDS = 30;
const MOST_SPARES = 20;
const MOST_ON_DEVICE = 50;

const renamings = new EventTarget();

/**
 * @param {string} code
 * @returns {Copy | null}
 */
export function copyOf(code) {
  return browserStore.get(PREFIX + code);
}

/** @param {string} code */
export function isOnDevice(code) {
  return (copyOf(code)?.kind ?? "spare") !== "spare";
}

/**
 * A game's address within the site. One on this device has its own kind, since the server may know no such code.
 * @param {string} code
 */
export function gamePath(code) {
  return `${isOnDevice(code) ? "d" : "l"}/${code}`;
}

/**
 * @param {StartedLobby} state
 * @param {Partial<Pick<Copy, "kind" | "rounds" | "movedIn">>} [changes]
 */
export function keepCopy(state, changes) {
  const { kind = "spare", rounds = [], movedIn } = { ...copyOf(state.code), ...changes };
  const earlier = rounds.filter((round) => roundId(round) !== roundId(state.round));
  const finished = state.round.result ? [...earlier, state.round] : earlier;
  browserStore.set(PREFIX + state.code, {
    state,
    rounds: finished.slice(-MOST_ROUNDS),
    kind,
    movedIn,
    saved: Date.now(),
  });
}

/** @param {string} code */
export function dropCopy(code) {
  browserStore.delete(PREFIX + code);
}

/** @param {string} code */
export function isCopyStored(code) {
  return browserStore.isSaved(PREFIX + code);
}

/**
 * Makes a copy into a game of this device under another code.
 * @param {string} code
 * @param {string} newCode
 */
export function renameCopy(code, newCode) {
  const { state, rounds } = /** @type {Copy} */ (copyOf(code));
  keepCopy({ ...state, code: newCode }, { kind: "native", rounds });
  dropCopy(code);
  renamings.dispatchEvent(new Event(code));
}

function copiedCodes() {
  return browserStore.names().flatMap((name) => (name.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : []));
}

export function dropSpares() {
  copiedCodes()
    .filter((code) => !isOnDevice(code))
    .forEach(dropCopy);
}

export function movedCodes() {
  return copiedCodes().filter((code) => copyOf(code)?.kind === "moved");
}

/**
 * Drops the copies that aren't wanted, and the oldest beyond the limits.
 * @param {(code: string) => boolean} isWanted
 * @returns {string[]} the codes of the games that went with their copies
 */
export function pruneCopies(isWanted) {
  const codes = copiedCodes();
  const wanted = codes.filter(isWanted).flatMap((code) => copyOf(code) ?? []);
  wanted.sort((first, second) => second.saved - first.saved);
  const codesOf = (/** @type {Copy[]} */ copies) => copies.map(({ state }) => state.code);
  const spares = codesOf(wanted.filter(({ kind }) => kind === "spare").slice(MOST_SPARES));
  const games = codesOf(wanted.filter(({ kind }) => kind !== "spare").slice(MOST_ON_DEVICE));
  [...codes.filter((code) => !isWanted(code)), ...spares, ...games].forEach(dropCopy);
  return games;
}

/**
 * @param {string} code
 * @param {() => void} listener called when another tab has changed or dropped the copy, or any has renamed it
 * @param {AbortSignal} signal
 */
export function onCopyChangedElsewhere(code, listener, signal) {
  onSetElsewhere(PREFIX + code, listener, signal);
  renamings.addEventListener(code, listener, { signal });
}
