import { Client } from "@colyseus/sdk";
import { scriptedMatch } from "./scripted.mjs";

/** @param {import("../driver.mjs").Opening} opening */
export async function openMatch({ ports }) {
  const client = new Client(`http://127.0.0.1:${ports[0]}`);
  /** @type {import("@colyseus/sdk").Room[]} */
  const rooms = [];
  const match = scriptedMatch((seat, cell) => rooms[seat].send("move", cell));
  for (const seat of [0, 1]) {
    const room = await (seat === 0 ? client.create("ttt") : client.joinById(rooms[0].roomId));
    rooms.push(room);
    room.reconnection.enabled = false;
    room.onStateChange((state) => match.saw(seat, state.version));
    if (room.state?.version === undefined) await new Promise((resolve) => room.onStateChange.once(resolve));
  }
  return match;
}
