// Making, finding and deleting rooms.
/** @import { RoomSession } from "./room-session.js" */
import { codeOf } from "../../core/errors.js";
import { preferences } from "../../core/preferences.js";
import { deleteRoom, fetchKind, postRoom } from "../api.js";
import { newKey } from "../keys.js";
import { forgetGame, savedGame, saveGame } from "../saved-games.js";

/**
 * Makes a room for the variant that this browser has chosen, and saves its key.
 * @returns {Promise<string>} the room's code
 */
export async function createRoom() {
  const key = newKey();
  const { code, room } = await postRoom({ key, rules: { variant: preferences().variant } });
  saveGame(code, { key, room: { title: room.title, format: room.format } });
  return code;
}

/** @param {RoomSession} session */
export async function closeRoom({ code, organiserKey }) {
  await deleteRoom(code, organiserKey);
  forgetGame(code);
}

/**
 * Asks the server only about a code that this browser doesn't know.
 * @param {string} code
 */
export async function isRoom(code) {
  const { room, marks } = savedGame(code);
  if (room || marks) return Boolean(room);
  try {
    return (await fetchKind(code)).kind === "room";
  } catch (error) {
    if (codeOf(error) === "lobby_not_found") return false;
    throw error;
  }
}
