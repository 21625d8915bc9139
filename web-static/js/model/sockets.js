// The server's sockets.
/** @import { LobbyTransport, RoomTransport } from "./transport.js" */
import { fetchRoom, fetchState } from "./api.js";
import { SocketTransport } from "./socket-transport.js";

/**
 * @param {string} code
 * @param {string} key
 * @returns {LobbyTransport}
 */
export function lobbySocket(code, key) {
  return new SocketTransport({
    path: `lobbies/${code}/ws`,
    opening: { type: "hello", key },
    answers: ["state"],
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
