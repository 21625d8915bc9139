// Each `ready` between rounds counts as one move, since it too is one stored change sent to both players.
// Options: watchers=N waits for that many watchers as well. history=own first gives the lobby 1,000 rounds and a full
// chat, and history=spare gives them to another lobby, so that the JIT compiler is equally warm.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { DRAW } from "../peers/rules.mjs";

/**
 * @typedef {"X" | "O"} Mark
 * @typedef {object} State
 * @property {number} version
 * @property {number} turn
 * @property {string} phase
 * @property {{ toMove: Mark, moves: number[] }} round
 * @property {Record<Mark, { ready: boolean }>} seats
 */

/** @param {import("../driver.mjs").Opening} opening */
export async function openMatch({ ports, options }) {
  const lobby = await openLobby(ports, Number(options.watchers ?? 0));
  if (options.history === "own") await lobby.age();
  if (options.history === "spare") {
    const spare = await openLobby(ports, 0);
    await spare.age();
    spare.close();
  }
  return lobby;
}

/**
 * @param {number[]} ports X is on the first, and everyone else on the last
 * @param {number} watcherCount
 */
async function openLobby(ports, watcherCount) {
  const keys = { X: randomBytes(18).toString("base64url"), O: randomBytes(18).toString("base64url") };
  const reply = await fetch(`http://127.0.0.1:${ports[0]}/api/v1/lobbies`, {
    method: "POST",
    body: JSON.stringify({ key: keys.X, bestOf: 0 }),
  });
  if (!reply.ok) throw new Error(`creating a lobby gave ${reply.status}`);
  const { code } = /** @type {{ code: string }} */ (await reply.json());
  // Only what the next move needs, changed in place: keeping whole states would make the driver's collector pause.
  const seen = { version: 0, turn: 0, mover: /** @type {Mark} */ ("X"), played: /** @type {number | null} */ (null) };
  /** @param {State} state */
  function see({ version, turn, phase, round, seats }) {
    seen.version = version;
    seen.turn = turn;
    seen.mover = phase === "playing" ? round.toMove : seats.X.ready ? "O" : "X";
    seen.played = phase === "playing" ? round.moves.length : null;
  }
  /** @type {{ left: Set<WebSocket>, after: number, resolve: () => void, reject: (error: Error) => void } | null} */
  let pending = null;

  /**
   * @param {WebSocket[]} audience
   * @param {number} after a version
   * @returns {Promise<void>}
   */
  const seenBy = (audience, after) =>
    new Promise((resolve, reject) => (pending = { left: new Set(audience), after, resolve, reject }));

  /**
   * @param {number} port
   * @param {string} [key]
   */
  async function connect(port, key) {
    // Offers permessage-deflate, as browsers do.
    const socket = new WebSocket(`ws://127.0.0.1:${port}/api/v1/lobbies/${code}/ws`);
    await once(socket, "open");
    socket.on("error", (error) => pending?.reject(error));
    socket.on("message", (data) => {
      if (!pending?.left.has(socket)) return;
      const message = JSON.parse(String(data));
      if (message.type !== "state" || message.version <= pending.after) return;
      see(message);
      pending.left.delete(socket);
      if (pending.left.size > 0) return;
      pending.resolve();
      pending = null;
    });
    socket.send(JSON.stringify({ type: "hello", key }));
    await seenBy([socket], 0);
    return socket;
  }

  const lastPort = ports[ports.length - 1];
  const sockets = { X: await connect(ports[0], keys.X), O: await connect(lastPort, keys.O) };
  /** @type {WebSocket[]} */
  const watchers = [];

  /**
   * @param {Mark} mark
   * @param {object} message
   */
  function command(mark, message) {
    sockets[mark].send(JSON.stringify(message));
    return seenBy([sockets[mark === "X" ? "O" : "X"], ...watchers], seen.version);
  }

  const move = () =>
    seen.played === null
      ? command(seen.mover, { type: "ready", turn: seen.turn })
      : command(seen.mover, { type: "move", turn: seen.turn, cell: DRAW[seen.played] });

  async function age() {
    for (let line = 0; line < 50; line++) sockets.X.send(JSON.stringify({ type: "chat", text: "x".repeat(300) }));
    for (let round = 0; round < 1000; round++) {
      await command("X", { type: "resign", turn: seen.turn });
      await move();
      await move();
    }
  }

  await command("O", { type: "join" });
  while (watchers.length < watcherCount) watchers.push(await connect(lastPort));
  return { move, age, close: () => Object.values(sockets).forEach((socket) => socket.terminate()) };
}
