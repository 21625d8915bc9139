import { randomInt } from "node:crypto";
import WebSocket from "ws";
import { socketUrl } from "../../support/api.js";
import { readFrame } from "../../support/spec.js";

const RETRY_MS = 100;
const EXPECTED_ERRORS = ["unavailable", "stale_turn"];

/**
 * Plays round after round, or watches if it has no seat. It acts only when it is sent a state and never probes a quiet
 * socket, so a game that the server lets freeze stays frozen.
 */
export class Player {
  /** The latest turn that it was shown. */
  turn = 0;
  closeCodes = [];
  errors = new Set();
  #ledger;
  #seat;
  #servers;
  #thinkMs;
  #socket;
  #timer;
  #refused = false;
  #hasSeenPause = false;

  /**
   * It starts on the first of `servers`, and goes to the next whenever its socket closes. A seat with no mark takes the
   * first that it is told of.
   */
  constructor({ ledger, seat, servers, thinkMs }) {
    this.#ledger = ledger;
    this.#seat = seat;
    this.#servers = [...servers];
    this.#thinkMs = thinkMs;
  }

  get server() {
    return this.#servers[0];
  }

  connect() {
    const socket = new WebSocket(socketUrl(this.server, this.#ledger.code));
    this.#socket = socket;
    let record;
    socket.on("open", () => {
      record = this.#ledger.witness();
      this.#send({ type: "hello", key: this.#seat?.key });
    });
    socket.on("message", (frame) => {
      const message = readFrame(frame);
      if (message.type === "state") record(message);
      if (socket === this.#socket) this.#receive(message);
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", (code) => {
      if (record) this.closeCodes.push(code);
      if (socket !== this.#socket) return;
      this.#servers.push(this.#servers.shift());
      this.#later(RETRY_MS, () => this.connect());
    });
  }

  leave() {
    clearTimeout(this.#timer);
    this.#socket?.terminate();
    this.#socket = undefined;
  }

  #receive(message) {
    if (message.type === "state") {
      this.turn = message.turn;
      this.#hasSeenPause ||= message.paused;
      if (this.#seat) this.#later(this.#refused ? RETRY_MS : this.#thinkMs, () => this.#act(message));
      this.#refused = false;
    } else if (message.type === "you" && this.#seat) {
      this.#seat.mark ??= message.marks[0];
      if (!message.marks.includes(this.#seat.mark)) this.#ledger.fault(`the key of ${this.#seat.mark} lost its seat`);
    } else if (message.type === "error") {
      this.#refused = message.code === "unavailable";
      this.errors.add(message.code);
      const crossedPause = message.code === "wrong_phase" && this.#hasSeenPause;
      if (!EXPECTED_ERRORS.includes(message.code) && !crossedPause)
        this.#ledger.fault(`refused with ${JSON.stringify(message)}`);
    }
  }

  #act({ turn, round, seats, phase, room, paused }) {
    if (paused) return;
    // A room's table has no rematch.
    if (room && phase === "matchOver") return;
    const { mark } = this.#seat;
    if (round.result && !seats[mark].ready) this.#send({ type: "ready", turn });
    if (round.toMove !== mark) return;
    // Chosen afresh each time, so that a move which was lost and made again shows as a second board.
    this.#send({ type: "move", turn, cell: round.legal[randomInt(round.legal.length)] });
  }

  #send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  #later(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
