// The databases that releases wrote, each kept with what its release served from it.
import { join } from "node:path";
import { storedMatches, storedRoom, storedRounds, storedState } from "../../support/api.js";
import { PROJECT } from "./machine.js";
import { openSocket } from "./socket.js";

/** It has a folder for each release. */
export const RELEASES = join(PROJECT, "e2e/system/releases");

export const DATABASE_FILES = { sqlite: "sqlite.db", postgresql: "postgresql.sql" };

/** So that reading a lobby doesn't change it. */
export const BOT_WAITS = { "bot-delay-ms": 600_000 };

/** @typedef {{code: string, key: string}} Seat */

/**
 * All that the holders of these keys can learn. Sockets come last, since they start clocks.
 * @param {{url: string}} server
 * @param {{lobbies: Seat[], rooms: Seat[]}} seats
 */
export async function readEverything(server, seats) {
  const rooms = [];
  for (const { code, key } of seats.rooms) {
    rooms.push({ code, key, room: await storedRoom(server, code), matches: await storedMatches(server, code) });
  }
  const lobbies = [];
  for (const { code, key } of seats.lobbies) {
    lobbies.push({ code, key, state: await storedState(server, code), rounds: await storedRounds(server, code) });
  }
  for (const lobby of lobbies) Object.assign(lobby, await greeting(server, lobby));
  return { lobbies, rooms };
}

async function greeting(server, seat) {
  const socket = await openSocket(server, seat, [{ type: "ping" }]);
  await socket.sees("pong");
  socket.dispose();
  return { marks: socket.all("you")[0].marks, chat: socket.all("chat"), requests: socket.all("seatRequest") };
}

/** Sends a command for the current turn, and waits until every socket has seen what it did. */
export async function act(sockets, actor, command) {
  const { version, turn } = actor.state;
  actor.send({ turn, ...command });
  for (const socket of sockets) await socket.sees("state", (state) => state.version > version);
}
