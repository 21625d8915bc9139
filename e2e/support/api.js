import { randomBytes } from "node:crypto";
import { checkAnswer } from "./spec.js";

export const newKey = () => randomBytes(18).toString("base64url");

/** Calls a route under /api/v1, and checks its answer against the spec. */
export async function call(server, path, { method = "GET", ...options } = {}) {
  const response = await fetch(`${server.url}api/v1/${path}`, { method, ...options });
  const { url, status, headers } = response;
  checkAnswer({ method, url, status, type: headers.get("Content-Type"), body: await response.clone().text() });
  return response;
}

export function post(server, settings, headers = {}) {
  return call(server, "lobbies", { method: "POST", headers, body: JSON.stringify(settings) });
}

/** Gives the lobby's code and the key of its X. */
export async function createLobby(server, settings = {}, headers = {}) {
  const key = newKey();
  const { code } = await json(await post(server, { key, ...settings }, headers));
  return { code, key };
}

export async function storedState(server, code) {
  return json(await call(server, `lobbies/${code}`));
}

export async function storedRounds(server, code) {
  return (await json(await call(server, `lobbies/${code}/rounds`))).rounds;
}

/** Gives the room's code and the organiser's key. */
export async function createRoom(server, settings = {}) {
  const key = newKey();
  const { code } = await json(
    await call(server, "rooms", { method: "POST", body: JSON.stringify({ key, ...settings }) }),
  );
  return { code, key };
}

export async function storedRoom(server, code) {
  return json(await call(server, `rooms/${code}`));
}

export async function storedMatches(server, code) {
  return (await json(await call(server, `rooms/${code}/matches`))).matches;
}

export async function readiness(server) {
  const response = await fetch(`${server.url}readyz`);
  await response.text();
  return response.status;
}

export async function metric(server, name) {
  const lines = (await (await fetch(`${server.url}metrics`)).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`${name} `)).slice(name.length));
}

export const socketUrl = (server, code) => `${server.url.replace(/^http/, "ws")}api/v1/lobbies/${code}/ws`;

export const roomSocketUrl = (server, code) => `${server.url.replace(/^http/, "ws")}api/v1/rooms/${code}/ws`;

async function json(response) {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}
