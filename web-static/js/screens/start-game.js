/** @import { LobbyOptions } from "../model/new-lobby.js" */
import { navigate } from "../core/navigation.js";
import { createLobby } from "../model/new-lobby.js";

let isStarting = false;

/**
 * Makes a lobby and goes there. While one is being made, asking for another does nothing.
 * @param {LobbyOptions} options
 */
export async function startGame(options) {
  if (isStarting) return;
  isStarting = true;
  try {
    navigate(`l/${await createLobby(options)}`, { created: true });
  } finally {
    isStarting = false;
  }
}
