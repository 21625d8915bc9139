/** @import { AnyAnalysis, CreatedLobby, FinishedRounds, MoveSequence, NewLobby, State } from "../core/types.js" */
/** @import { CodeKind, CreatedRoom, NewRoom, Room, Site } from "../core/types.js" */
import { codeOf, isOutage, RequestError } from "../core/errors.js";
import { language } from "../core/i18n.js";
import { fetchText } from "../core/request.js";
import { tryAFewTimes } from "../core/retry.js";
import { siteUrl } from "../core/site.js";

const SOON_MS = 3000;

/**
 * Rejects with a RequestError.
 * @param {string} path
 * @param {Parameters<typeof fetchText>[1]} [options]
 */
export async function request(path, options) {
  const { ok, status, text } = await fetchText(siteUrl(`api/v1/${path}`), options);
  if (status === 204) return null;
  let answer;
  try {
    answer = JSON.parse(text);
  } catch {
    // A proxy's own 400 isn't JSON, but it is as final as the server's.
    throw new RequestError(status === 400 ? "bad_request" : "network");
  }
  if (!ok) throw new RequestError(answer?.code ?? (status >= 500 ? "network" : "unknown"));
  return answer;
}

/**
 * A request that gets no answer is sent once more.
 * @param {string} path
 * @param {object} body
 */
function post(path, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return request(path, options).catch((error) => {
    if (codeOf(error) !== "network") throw error;
    return request(path, options);
  });
}

/**
 * What is gone already counts as deleted, since a try whose answer was lost may have worked.
 * @param {string} path
 * @param {string} key
 */
function remove(path, key) {
  return tryAFewTimes(() =>
    request(path, { method: "DELETE", headers: { Authorization: `Bearer ${key}` } }).catch((error) => {
      if (codeOf(error) !== "lobby_not_found") throw error;
    }),
  );
}

/**
 * @param {NewLobby} lobby
 * @returns {Promise<CreatedLobby>}
 */
export function postLobby(lobby) {
  return post("lobbies", { ...lobby, lang: language });
}

/**
 * @param {string} code
 * @returns {Promise<State>}
 */
export function fetchState(code) {
  return request(`lobbies/${code}`);
}

/**
 * @param {string} code
 * @param {string} key of either seat
 */
export function deleteLobby(code, key) {
  return remove(`lobbies/${code}`, key);
}

/**
 * @param {string} code
 * @param {string} key of a seat
 * @param {PushSubscription} subscription
 */
export function putPush(code, key, subscription) {
  const headers = { Authorization: `Bearer ${key}`, "Content-Type": "application/json" };
  const body = JSON.stringify({ ...subscription.toJSON(), lang: language });
  return tryAFewTimes(() => request(`lobbies/${code}/push`, { method: "PUT", headers, body }));
}

/**
 * @param {string} code
 * @param {string} key of a seat
 * @param {PushSubscription} subscription
 */
export function deletePush(code, key, { endpoint }) {
  return remove(`lobbies/${code}/push?endpoint=${encodeURIComponent(endpoint)}`, key);
}

/**
 * @param {NewRoom} room
 * @returns {Promise<CreatedRoom>}
 */
export function postRoom(room) {
  return post("rooms", { ...room, lang: language });
}

/**
 * @param {string} code
 * @returns {Promise<Room>}
 */
export function fetchRoom(code) {
  return request(`rooms/${code}`);
}

/**
 * @param {string} code
 * @param {string} key the organiser's
 */
export function deleteRoom(code, key) {
  return remove(`rooms/${code}`, key);
}

/**
 * @param {string} code
 * @returns {Promise<CodeKind>}
 */
export function fetchKind(code) {
  return request(`codes/${code}`);
}

/** @returns {Promise<Site>} */
export function fetchSite() {
  return request("site");
}

/** @param {string} code */
export async function fetchRounds(code) {
  /** @type {FinishedRounds} */
  const { rounds } = await request(`lobbies/${code}/rounds`);
  return rounds;
}

/**
 * The query that names a sequence of moves, for the analysis and for a review's link alike.
 * @param {MoveSequence} sequence
 */
export function movesQuery({ opener, moves, variant }) {
  return `opener=${encodeURIComponent(opener)}&moves=${moves.join()}&variant=${encodeURIComponent(variant)}`;
}

/**
 * @param {MoveSequence & {from?: number}} sequence
 * @returns {Promise<AnyAnalysis>}
 */
export function fetchAnalysis(sequence) {
  return request(`analysis?${movesQuery(sequence)}${sequence.from ? `&from=${sequence.from}` : ""}`);
}

/**
 * Whether the server answers soon, even if with a refusal.
 * @param {string} path of something under the API that is cheap to ask for
 */
export function answersSoon(path) {
  return request(path, { deadlineMs: SOON_MS }).then(
    () => true,
    (error) => !isOutage(error),
  );
}
