// The server's sockets.
/** @import { Variant } from "../core/types.js" */
/** @import { LobbyTransport, RoomTransport, SeekTransport } from "./transport.js" */
import { fetchRoom, fetchSite, fetchState } from "./api.js";
import { SocketTransport } from "./socket-transport.js";

/**
 * @param {string} code
 * @param {string} key
 * @param {boolean} isKnown whether this tab has the lobby's state already
 * @returns {LobbyTransport}
 */
export function lobbySocket(code, key, isKnown) {
  return new SocketTransport({
    path: `lobbies/${code}/ws`,
    opening: { type: "hello", key },
    answers: ["state"],
    isKnown,
    currentState: () => fetchState(code),
  });
}

/**
 * @param {string} code
 * @param {string} key
 * @returns {RoomTransport}
 */
export function roomSocket(code, key) {
  return new SocketTransport({
    path: `rooms/${code}/ws`,
    opening: { type: "hello", key },
    answers: ["room"],
    currentState: () => fetchRoom(code),
  });
}

/**
 * @param {Variant} variant
 * @param {string} key
 * @returns {SeekTransport}
 */
export function seekSocket(variant, key) {
  return new SocketTransport({
    path: "seek/ws",
    opening: { type: "seek", key, variant },
    answers: ["seeking", "matched"],
    currentState: fetchSite,
  });
}
