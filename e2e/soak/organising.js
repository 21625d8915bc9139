// What an organiser does as a fault begins, and undoes after it.
import { newKey } from "../support/api.js";
import { openRoomSocket } from "../system/support/socket.js";

const RESEND_MS = 500;

/**
 * @typedef {object} Interruption
 * @property {object} command
 * @property {object} undo
 * @property {(room: object) => boolean} isInEffect
 */

/** @type {Interruption} */
export const PAUSE = {
  command: { type: "pause", paused: true },
  undo: { type: "pause", paused: false },
  isInEffect: (room) => room.paused,
};

/**
 * Adds a player who is never online, so that removing them forfeits no match.
 * @returns {Promise<Interruption & {key: string, player: string}>}
 */
export async function addAbsentPlayer(node, group) {
  const key = newKey();
  const socket = await openRoomSocket(node, { code: group.code, key }, [{ type: "join" }]);
  const { player } = await socket.sees("you", (you) => you.player);
  const row = () => group.room.players.find(({ id }) => id === player);
  await group.reaches("its last player", () => row()?.online).finally(() => socket.dispose());
  await group.reaches("an absent player", () => !row().online);
  return {
    key,
    player,
    command: { type: "remove", player },
    undo: { type: "restore", player },
    isInEffect: (room) =>
      room.barred.includes(player) || room.players.some(({ id, removed }) => id === player && removed),
  };
}

/** Fails unless a restored player's key has its place again. */
export async function expectPlaceKept(node, code, { key, player }) {
  const socket = await openRoomSocket(node, { code, key });
  await socket.sees("you", (you) => you.player === player).finally(() => socket.dispose());
}

/**
 * A fault may have lost the command, so it is repeated until it shows. Then the same is done with its opposite.
 * @param {Interruption} interruption
 */
export async function completeAndUndo(group, { command, undo, isInEffect }) {
  await repeatUntil(group, command, () => isInEffect(group.room));
  await repeatUntil(group, undo, () => !isInEffect(group.room));
}

function repeatUntil(group, message, isDone) {
  let sentAt = -Infinity;
  return group.reaches(`the effect of ${JSON.stringify(message)}`, () => {
    if (!isDone() && group.organiser.isConnected && performance.now() - sentAt > RESEND_MS) {
      sentAt = performance.now();
      group.organiser.send(message);
    }
    return isDone();
  });
}
