import { randomBytes } from "node:crypto";

export const newKey = () => randomBytes(18).toString("base64url");

export function post(server, settings) {
  return fetch(`${server.url}api/v1/lobbies`, { method: "POST", body: JSON.stringify(settings) });
}

/** Gives the lobby's code and the key of its X. */
export async function createLobby(server, settings = {}) {
  const key = newKey();
  const { code } = await json(await post(server, { key, ...settings }));
  return { code, key };
}

export async function storedState(server, code) {
  return json(await fetch(`${server.url}api/v1/lobbies/${code}`));
}

export async function storedRounds(server, code) {
  return (await json(await fetch(`${server.url}api/v1/lobbies/${code}/rounds`))).rounds;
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

async function json(response) {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}
