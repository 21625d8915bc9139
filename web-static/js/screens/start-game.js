/** @import { LobbyOptions } from "../model/new-lobby.js" */
import { navigate } from "../core/navigation.js";
import { createLobby } from "../model/new-lobby.js";

/**
 * Makes a lobby and goes there.
 * @param {LobbyOptions} options
 */
export async function startGame(options) {
  const code = await createLobby(options);
  navigate(`l/${code}`, { created: true });
}
