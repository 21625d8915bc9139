// How somebody on a new device gets their place back. Only the organiser can give it.
/** @import { PlaceRequest, RoomPlayer } from "../../core/types.js" */
/** @import { RoomSession } from "./room-session.js" */
import { isMember } from "./attendance.js";
import { playerName } from "./room-words.js";

/** In the reader's own language an accented letter may be a letter of its own, as ø is in Norwegian. */
const LOOSELY = new Intl.Collator("en", { usage: "search", sensitivity: "base", ignorePunctuation: true });
/** What a room puts after a name that it has twice. */
const NUMBER = / \d+$/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/**
 * Whether two names differ only in case, accents, width, spaces, punctuation or invisible characters.
 * @param {string} first
 * @param {string} second
 */
function isSameName(first, second) {
  // The dotless ı of Turkish equals i only as a capital.
  const plain = (/** @type {string} */ name) => name.replace(INVISIBLE, "").toUpperCase();
  return LOOSELY.compare(plain(first), plain(second)) === 0;
}

/**
 * The players whose place a newcomer could ask for.
 * @param {RoomSession} session
 */
export function recoverablePlayers({ room }) {
  return room.players.filter((player) => !player.bot && isMember(player));
}

/**
 * The players whom somebody who types this name may be, the likeliest first. "Mia" may also be "Mia 2".
 * @param {RoomSession} session
 * @param {string} typed
 */
export function namesakes(session, typed) {
  /** @param {RoomPlayer} player */
  const names = (player) => [player.name, playerName(player)];
  const players = recoverablePlayers(session);
  const exact = players.filter((player) => player.name === typed);
  const alike = players.filter((player) => names(player).some((name) => isSameName(name, typed)));
  const numbered = players.filter((player) => isSameName(player.name.replace(NUMBER, ""), typed));
  return [...new Set([...exact, ...alike, ...numbered])];
}

/**
 * Why a request needs a decision of its own: somebody else asks for that place too, or is using it.
 * @param {RoomSession} session
 * @param {PlaceRequest} asked
 * @returns {"contested" | "inUse" | null}
 */
export function doubtAbout(session, { request, player }) {
  if (session.you.requests.some((other) => other.player === player && other.request !== request)) return "contested";
  // The organiser may have a request before the room that names its player.
  return session.player(player)?.online === false ? null : "inUse";
}

/**
 * The open requests, as those that can be granted together, which are none or several, and the others.
 * @param {RoomSession} session
 */
export function sortedRequests(session) {
  const { requests } = session.you;
  const clear = requests.filter((request) => !doubtAbout(session, request));
  const together = clear.length > 1 ? clear : [];
  return { together, singly: requests.filter((request) => !together.includes(request)) };
}
