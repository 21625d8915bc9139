// Speaks boardgame.io's socket.io events directly: its full client would rerun the game in the driver.
import { io } from "socket.io-client";
import { scriptedMatch } from "./scripted.mjs";

/** @param {import("../driver.mjs").Opening} opening */
export async function openMatch({ ports, id }) {
  const matchId = `m${id}`;
  /** @type {import("socket.io-client").Socket[]} */
  const sockets = [];
  const match = scriptedMatch((seat, cell, version) => {
    const playerID = String(seat);
    const action = { type: "MAKE_MOVE", payload: { type: "place", args: [cell], playerID } };
    sockets[seat].emit("update", action, version, matchId, playerID);
  });
  for (const seat of [0, 1]) {
    const socket = io(`http://127.0.0.1:${ports[0]}/ttt`, {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    sockets.push(socket);
    socket.on("update", (_, state) => match.saw(seat, state.G.version));
    socket.on("disconnect", (reason) => match.fail(new Error(reason)));
    socket.emit("sync", matchId, String(seat), undefined, 2);
    await new Promise((resolve, reject) => socket.once("sync", resolve).once("connect_error", reject));
  }
  return match;
}
