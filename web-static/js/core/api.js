import { newKey, saveGame } from "./games.js";
import { navigate, siteUrl } from "./site.js";

/** Rejects with an error whose message is the server's code, or `network`. @param {string} path @param {object} [body] */
export async function request(path, body) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(siteUrl(`api/v1/${path}`), { ...post, signal: AbortSignal.timeout?.(10_000) });
    answer = await response.json();
  } catch {
    throw new Error("network");
  }
  if (!response.ok) throw new Error(answer.code);
  return answer;
}

/** @param {unknown} error */
export const codeOf = (error) => /** @type {Error} */ (error).message;

/** @param {string} code @returns {Promise<Round[]>} */
export const fetchRounds = async (code) => (await request(`lobbies/${code}/rounds`)).rounds;

/** Makes a lobby and goes there. @param {object} options */
export async function startGame(options) {
  const key = newKey();
  const post = () => request("lobbies", { ...options, key });
  const { code, state } = await post().catch((error) => (codeOf(error) === "network" ? post() : Promise.reject(error)));
  saveGame(code, { key, marks: [state.host] });
  navigate(`l/${code}`, { created: true });
}
