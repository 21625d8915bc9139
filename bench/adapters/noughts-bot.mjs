// A player against one of Noughts's bots. Each move is a random legal one, or a `ready` between rounds.
import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";

/**
 * @typedef {object} State
 * @property {number} turn
 * @property {{ toMove: string | null, board: string, legal?: number[] }} round
 */

/**
 * Its `move` resolves when the bot has answered, or the round is over.
 * @param {number} port
 * @param {string} variant
 */
export async function openBotMatch(port, variant) {
  const key = randomBytes(18).toString("base64url");
  const reply = await fetch(`http://127.0.0.1:${port}/api/v1/lobbies`, {
    method: "POST",
    body: JSON.stringify({ key, variant, opponent: "bot", level: "unbeatable", bestOf: 0 }),
  });
  if (!reply.ok) throw new Error(`creating a lobby gave ${reply.status}`);
  const { code } = /** @type {{ code: string }} */ (await reply.json());
  const socket = new WebSocket(`ws://127.0.0.1:${port}/api/v1/lobbies/${code}/ws`);
  await once(socket, "open");

  socket.on("message", (data) => {
    const message = JSON.parse(String(data));
    if (message.type === "error") socket.emit("error", new Error(`refused with ${data}`));
    if (message.type === "state" && message.round.toMove !== "O") socket.emit("our turn", message);
  });

  /**
   * @param {object} message
   * @returns {Promise<State>}
   */
  async function send(message) {
    socket.send(JSON.stringify(message));
    return (await once(socket, "our turn"))[0];
  }

  let state = await send({ type: "hello", key });
  return {
    async move() {
      const { turn, round } = state;
      const legal = round.legal ?? [...round.board].flatMap((content, cell) => (content === "." ? [cell] : []));
      state = await send(
        round.toMove ? { type: "move", turn, cell: legal[randomInt(legal.length)] } : { type: "ready", turn },
      );
    },
  };
}
