/** @import { LobbyOptions } from "../model/new-lobby.js" */
import { createLobby } from "../model/new-lobby.js";
import { createRoom } from "../model/room/rooms.js";
import { departAfter } from "../ui/departures.js";

/**
 * Makes a lobby and goes there.
 * @param {LobbyOptions} options
 */
export function startGame(options) {
  return departAfter(async () => `l/${await createLobby(options)}`, { created: true });
}

/** Makes a room and goes there. */
export function startGroup() {
  return departAfter(async () => `r/${await createRoom()}`);
}
