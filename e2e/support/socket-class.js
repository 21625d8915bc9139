// An organiser and pupils who act through sockets, for tests that are about what the page shows afterwards.
import { expect } from "@playwright/test";
import { once } from "node:events";
import WebSocket from "ws";
import { newKey, roomSocketUrl, socketUrl, storedMatches, storedRoom } from "./api.js";
import { createGroup } from "./group.js";

/** Says hello, and keeps the latest message of each type. */
async function connect(url, key) {
  const socket = new WebSocket(url);
  const latest = {};
  socket.on("message", (frame) => {
    const message = JSON.parse(frame);
    latest[message.type] = message;
  });
  socket.on("error", () => socket.terminate());
  await once(socket, "open");
  const send = (message) => socket.send(JSON.stringify(message));
  send({ type: "hello", key });

  /** Waits until the latest message of a type fits, and gives it. */
  async function sees(type, fits = () => true) {
    await expect.poll(() => Boolean(latest[type] && fits(latest[type])), { intervals: [10] }).toBe(true);
    return latest[type];
  }
  return { send, sees, close: () => socket.terminate() };
}

export class SocketClass {
  #server;
  #organiser;
  #pupils = new Map();

  static async open(server, settings, names) {
    const group = Object.assign(new SocketClass(), await createGroup(server, settings));
    group.#server = server;
    group.#organiser = await connect(roomSocketUrl(server, group.code), group.key);
    for (const name of names) await group.join(name);
    return group;
  }

  async join(name) {
    const key = newKey();
    const socket = await connect(roomSocketUrl(this.#server, this.code), key);
    socket.send({ type: "join", name });
    const { player: id } = await socket.sees("you", (you) => you.player);
    this.#pupils.set(name, { id, key, ...socket });
  }

  /** Opens the room as this pupil. */
  urlOf(name) {
    return `${this.url}#key=${this.#pupils.get(name).key}`;
  }

  /** Sends the organiser's command, and waits for a room that fits. */
  command(message, fits) {
    this.#organiser.send(message);
    return this.#organiser.sees("room", fits);
  }

  start() {
    return this.command({ type: "start" }, (room) => room.phase === "running");
  }

  finished() {
    return this.#organiser.sees("room", (room) => room.phase === "finished");
  }

  async reopen() {
    await this.finished();
    await this.command({ type: "reopen" }, (room) => room.phase === "open");
  }

  /**
   * Plays the oldest open table's one round, and waits until the room has its result.
   * @param chooseMoves given the name of the pupil who opens and of the other, gives the round's moves
   * @returns the opener's mark
   */
  async playMatch(chooseMoves) {
    await expect.poll(async () => (await storedRoom(this.#server, this.code)).tables.length).toBeGreaterThan(0);
    const [pairing] = (await storedRoom(this.#server, this.code)).tables;
    const seats = {};
    for (const mark of ["X", "O"]) {
      const [name, pupil] = [...this.#pupils].find(([, { id }]) => id === pairing[mark]);
      await pupil.sees("you", (you) => you.table === pairing.table);
      seats[mark] = { name, ...(await connect(socketUrl(this.#server, pairing.table), pupil.key)) };
    }
    const { opener } = (await seats.X.sees("state", (state) => state.phase === "playing")).round;
    const order = opener === "X" ? [seats.X, seats.O] : [seats.O, seats.X];
    for (const [index, cell] of chooseMoves(order[0].name, order[1].name).entries()) {
      const mover = order[index % 2];
      const { turn } = await mover.sees("state", (state) => state.round?.moves.length === index);
      mover.send({ type: "move", turn, cell });
    }
    const resultOf = (matches) => matches.find(({ table }) => table === pairing.table)?.result;
    await expect.poll(async () => resultOf(await storedMatches(this.#server, this.code))).toBeTruthy();
    for (const seat of order) seat.close();
    return opener;
  }

  close() {
    for (const socket of [this.#organiser, ...this.#pupils.values()]) socket.close();
  }
}
