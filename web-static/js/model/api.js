/** @import { Analysis, CreatedLobby, FinishedRounds, Line, NewLobby, State } from "../core/types.js" */
import { RequestError } from "../core/errors.js";
import { siteUrl } from "../core/site.js";

const DEADLINE_MS = 10_000;

/**
 * Rejects with a RequestError.
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function request(path, options) {
  let response;
  let answer;
  try {
    response = await fetch(siteUrl(`api/v1/${path}`), { ...options, signal: AbortSignal.timeout?.(DEADLINE_MS) });
    answer = await response.json();
  } catch {
    // A proxy's own 400 isn't JSON, but it is as final as the server's.
    throw new RequestError(response?.status === 400 ? "bad_request" : "network");
  }
  if (!response.ok) throw new RequestError(answer?.code ?? "unknown");
  return answer;
}

/**
 * @param {NewLobby} lobby
 * @returns {Promise<CreatedLobby>}
 */
export function postLobby(lobby) {
  const headers = { "Content-Type": "application/json" };
  return request("lobbies", { method: "POST", headers, body: JSON.stringify(lobby) });
}

/**
 * @param {string} code
 * @returns {Promise<State>}
 */
export function fetchState(code) {
  return request(`lobbies/${code}`);
}

/** @param {string} code */
export async function fetchRounds(code) {
  /** @type {FinishedRounds} */
  const { rounds } = await request(`lobbies/${code}/rounds`);
  return rounds;
}

/**
 * The query that names a line of play, for the analysis and for a review's link alike.
 * @param {Line} line
 */
export function lineQuery({ opener, moves, variant }) {
  return `opener=${encodeURIComponent(opener)}&moves=${moves.join()}&variant=${encodeURIComponent(variant)}`;
}

/**
 * @param {Line} line
 * @returns {Promise<Analysis>}
 */
export function analyse(line) {
  return request(`analysis?${lineQuery(line)}`);
}
