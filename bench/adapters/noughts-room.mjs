// An arena of phones and a projector. Each phone holds the room's socket, and another at whichever table it is sent to.
import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";

/**
 * @typedef {object} Seating a phone has been told of its next table
 * @property {number} sinceFreeMs since the last move of its own match was sent
 * @property {number} sincePairableMs since that of the later of the two players
 * @property {boolean} rematch
 *
 * @typedef {object} Table
 * @property {{ from: Table | null, at: number }[]} arrivals
 * @property {number} lastMoveAt
 */

const newKey = () => randomBytes(18).toString("base64url");
const ROOM_FRAME = Buffer.from('{"type":"room"');

export class Arena {
  /** How long a phone takes over a move. */
  thinkMs = () => 0;
  /** @type {Seating[]} */
  seatings = [];
  /** @type {Phone[]} */
  phones = [];
  /**
   * How long each move took to come back to its player.
   * @type {number[]}
   */
  moveMs = [];
  /** How many tables have been made. */
  tables = 0;
  /** @type {Map<string, Table>} */
  #halfSeated = new Map();
  #startedAt = 0;

  /** @param {number} port */
  static async open(port) {
    const key = newKey();
    const body = JSON.stringify({ key, format: "arena", minutes: 120 });
    const reply = await fetch(`http://127.0.0.1:${port}/api/v1/rooms`, { method: "POST", body });
    if (!reply.ok) throw new Error(`creating a room gave ${reply.status}`);
    const { code } = /** @type {{ code: string }} */ (await reply.json());
    const arena = new Arena(port, code, key);
    await once(arena.projector.socket, "message");
    arena.projector.send({ type: "project" });
    return arena;
  }

  /**
   * @param {number} port
   * @param {string} code
   * @param {string} key the organiser's
   */
  constructor(port, code, key) {
    this.api = `ws://127.0.0.1:${port}/api/v1`;
    this.code = code;
    this.key = key;
    this.projector = new Line(`${this.api}/rooms/${code}/ws`, key, () => {});
  }

  /**
   * Resolves when every one of them knows that it is a player.
   * @param {number} players
   */
  async fill(players) {
    const join = () => new Promise((joined) => this.phones.push(new Phone(this, joined)));
    await Promise.all(Array.from({ length: players }, join));
  }

  start() {
    this.#startedAt = performance.now();
    this.projector.send({ type: "start" });
  }

  /**
   * @param {string} code
   * @param {Table | null} from
   */
  arrive(code, from) {
    const table = this.#halfSeated.get(code) ?? { arrivals: [], lastMoveAt: 0 };
    this.#halfSeated.set(code, table);
    if (table.arrivals.push({ from, at: performance.now() }) === 2) {
      this.#halfSeated.delete(code);
      this.tables++;
      const arrivals = table.arrivals.splice(0);
      const freeAt = arrivals.map(({ from }) => from?.lastMoveAt ?? this.#startedAt);
      const rematch = from !== null && arrivals[0].from === from;
      arrivals.forEach(({ at }, seat) =>
        this.seatings.push({ sinceFreeMs: at - freeAt[seat], sincePairableMs: at - Math.max(...freeAt), rematch }),
      );
    }
    return table;
  }

  close() {
    this.projector.close();
    this.phones.forEach((phone) => phone.close());
  }
}

class Phone {
  #arena;
  #key = newKey();
  #room;
  /** @type {Line | undefined} */
  #line;
  /** @type {Table | null} */
  #table = null;
  /** @type {string | null} */
  #code = null;
  /** @type {NodeJS.Timeout | undefined} */
  #timer;
  #bytesAtOldTables = 0;

  /**
   * @param {Arena} arena
   * @param {(player: string) => void} joined
   */
  constructor(arena, joined) {
    this.#arena = arena;
    this.#room = new Line(`${arena.api}/rooms/${arena.code}/ws`, this.#key, ({ type, player, table }) => {
      if (type !== "you") return;
      if (player) joined(player);
      if (table && table !== this.#code) this.#goTo(table);
    });
    this.#room.socket.on("open", () => this.#room.send({ type: "join" }));
  }

  /** All that it has been sent, with handshakes and framing. */
  get bytes() {
    return this.#room.bytes + this.#bytesAtOldTables + (this.#line?.bytes ?? 0);
  }

  close() {
    clearTimeout(this.#timer);
    this.#room.close();
    this.#line?.close();
  }

  /** @param {string} code */
  #goTo(code) {
    const table = this.#arena.arrive(code, this.#table);
    [this.#code, this.#table] = [code, table];
    // Not at once, or the driver would hear late of the other tables that were made with this one.
    this.#timer = setTimeout(() => this.#sitAt(code, table));
  }

  /**
   * @param {string} code
   * @param {Table} table
   */
  #sitAt(code, table) {
    this.#bytesAtOldTables += this.#line?.bytes ?? 0;
    this.#line?.close();
    let [mark, answered] = ["", -1];
    let sentAt = 0;
    const line = new Line(`${this.#arena.api}/lobbies/${code}/ws`, this.#key, ({ type, marks, turn, round }) => {
      if (type === "you") [mark] = marks;
      if (type === "state" && sentAt > 0 && turn > answered) {
        this.#arena.moveMs.push(performance.now() - sentAt);
        sentAt = 0;
      }
      if (type !== "state" || round.toMove !== mark || turn === answered) return;
      answered = turn;
      const free = [...round.board].flatMap((content, cell) => (content === "." ? [cell] : []));
      this.#timer = setTimeout(() => {
        table.lastMoveAt = sentAt = performance.now();
        line.send({ type: "move", turn, cell: free[randomInt(free.length)] });
      }, this.#arena.thinkMs());
    });
    this.#line = line;
  }
}

/** A socket that says hello, and ends the run if it is refused anything or closed. */
class Line {
  /** @type {import("node:net").Socket | undefined} */
  #wire;

  /**
   * @param {string} url
   * @param {string} key
   * @param {(message: any) => void} receive is spared the rooms, which would keep the driver busy
   */
  constructor(url, key, receive) {
    this.socket = new WebSocket(url);
    this.socket.on("upgrade", (response) => (this.#wire = response.socket));
    this.socket.on("open", () => this.send({ type: "hello", key }));
    this.socket.on("message", (/** @type {Buffer} */ frame) => {
      if (frame.subarray(0, ROOM_FRAME.length).equals(ROOM_FRAME)) return;
      const message = JSON.parse(String(frame));
      if (message.type === "error") throw new Error(`${url} refused with ${frame}`);
      receive(message);
    });
    this.socket.on("close", (status) => {
      throw new Error(`${url} closed with ${status}`);
    });
  }

  get bytes() {
    return this.#wire?.bytesRead ?? 0;
  }

  /** @param {object} message */
  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  close() {
    this.socket
      .removeAllListeners()
      .on("error", () => {})
      .close();
  }
}
