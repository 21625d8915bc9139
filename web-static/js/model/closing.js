// Deleting a lobby, alone or to make way for a new one.
/** @import { Session } from "./session.js" */
import { deleteLobby } from "./api.js";
import { copyOf } from "./device/copies.js";
import { createLobby } from "./new-lobby.js";
import { forgetGame } from "./saved-games.js";

const deletedHere = new Set();

/**
 * Back leads to a game that this tab has just deleted.
 * @param {string} code
 */
export function wasDeletedHere(code) {
  return deletedHere.has(code);
}

/** @param {Session} session */
export async function deleteGame({ code, key }) {
  const kind = copyOf(code)?.kind ?? "spare";
  if (kind === "spare") await deleteLobby(code, key);
  // What a game left on the server when it moved here expires anyway.
  if (kind === "moved") deleteLobby(code, key).catch(() => {});
  deletedHere.add(code);
  forgetGame(code);
}

/**
 * Makes a lobby like this one with its second seat free, and only then deletes this one.
 * @param {Session} session
 * @returns {Promise<string>} the new code
 */
export async function renewLink(session) {
  const { game, marks } = session;
  const code = await createLobby({ ...game.rules, mark: marks[0], name: game.seats[marks[0]].name });
  try {
    await deleteGame(session);
  } catch (error) {
    forgetGame(code);
    throw error;
  }
  return code;
}
