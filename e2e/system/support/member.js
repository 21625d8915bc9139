import WebSocket from "ws";
import { roomSocketUrl } from "../../support/api.js";
import { readFrame } from "../../support/spec.js";
import { Player } from "./player.js";

const RETRY_MS = 100;

/**
 * One key in a room, which plays at each table that it is sent to. Like a Player it never probes a quiet socket, so an
 * event that the server lets freeze stays frozen.
 */
export class Member {
  /** The latest message of each type. */
  you;
  room;
  #books;
  #key;
  #servers;
  #thinkMs;
  #seated;
  #socket;
  #timer;
  #table = null;
  #player;

  /** It starts on the first of `servers`. Unless it is `seated` it goes to no table until `sitDown`. */
  constructor({ books, key, servers, thinkMs, seated }) {
    this.#books = books;
    this.#key = key;
    this.#servers = [...servers];
    this.#thinkMs = thinkMs;
    this.#seated = seated;
  }

  /** The commands follow this one hello, and no later one. */
  connect(commands = []) {
    const url = roomSocketUrl(this.#servers[0], this.#books.code);
    const socket = new WebSocket(url);
    this.#socket = socket;
    socket.on("open", () => [{ type: "hello", key: this.#key }, ...commands].forEach((message) => this.send(message)));
    socket.on("message", (frame) => this.#receive(readFrame(frame, url)));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      if (socket !== this.#socket) return;
      this.#servers.push(this.#servers.shift());
      this.#timer = setTimeout(() => this.connect(), RETRY_MS);
    });
  }

  get isConnected() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  send(message) {
    this.#socket.send(JSON.stringify(message));
  }

  sitDown() {
    this.#seated = true;
    this.#goTo(this.you.table);
  }

  leave() {
    clearTimeout(this.#timer);
    this.#socket?.terminate();
    this.#socket = undefined;
    this.#goTo(null);
  }

  #receive(message) {
    if (!this.#socket) return;
    if (message.type === "room") {
      this.#books.seeRoom(message, this.room);
      this.room = message;
    } else if (message.type === "you") {
      this.#books.seeYou(message);
      this.you = message;
      if (this.#seated) this.#goTo(message.table);
    } else if (message.type === "error" && message.code !== "unavailable") {
      this.#books.fault(`refused with ${JSON.stringify(message)}`);
    }
  }

  #goTo(table) {
    if (table === this.#table) return;
    this.#table = table;
    this.#player?.leave();
    if (!table) return;
    const [ledger, seat] = [this.#books.ledgerOf(table), { key: this.#key }];
    this.#player = new Player({ ledger, seat, servers: this.#servers, thinkMs: this.#thinkMs });
    this.#player.connect();
  }
}
