/** @import { Room, RoomClientMessage } from "../../core/types.js" */
/** @import { Unsent } from "../../core/unsent.js" */
import { errorText, t } from "../../core/i18n.js";

/**
 * @typedef {object} Request
 * @property {RoomClientMessage} message
 * @property {(code: string) => string | void} [onRefusal] may give its own explanation
 * @property {string | number} [expected] for a message that would do harm if it came twice, see `isSettled`
 */

/**
 * The room as it was when a request was made.
 * @typedef {Pick<Room, "event" | "phase"> & Pick<Request, "expected">} MeantFor
 */

const MOST_REQUESTS = 20;
const RETRY_MS = 2000;
const WORTH_RETRYING = ["unavailable", "rate_limited"];

/**
 * Whether a request has taken effect or has been overtaken, and so must not be sent.
 * @param {RoomClientMessage} message
 * @param {MeantFor} meantFor
 * @param {Room} room
 */
function isSettled(message, { event, phase, expected }, room) {
  switch (message.type) {
    case "start":
    case "pause":
    case "finish":
    case "reopen":
      return room.event !== event || room.phase !== phase;
    case "addBot":
      return countBots(room) >= Number(expected);
    case "resetName":
      return room.players.some(({ id, name }) => id === message.player && name !== expected);
    default:
      return false;
  }
}

/** @param {Room} room */
export function countBots({ players }) {
  return players.filter(({ bot, status }) => bot && status !== "left").length;
}

/**
 * What this tab has asked of a room. A large room's state is slow to show what became of a message, so they go one at
 * a time, and each is sent until the server has answered it.
 */
export class Requests {
  /** @type {(Request & {meantFor: MeantFor | null, askedAt: number})[]} */
  #waiting = [];
  /** @type {"unsent" | "sent" | "putOff"} */
  #first = "unsent";
  #retryTimer = 0;
  #room;

  /**
   * @param {object} room
   * @param {(message: RoomClientMessage) => boolean} room.send returns false if there is no connection
   * @param {() => Room | null} room.state
   * @param {(text: string) => void} room.explain
   * @param {() => void} room.onChange
   */
  constructor(room) {
    this.#room = room;
  }

  get isEmpty() {
    return this.#waiting.length === 0;
  }

  /** What is still on its way, in order. */
  messages() {
    return this.#waiting.map((request) => request.message);
  }

  /** @param {RoomClientMessage["type"]} type */
  has(type) {
    return this.messages().some((message) => message.type === type);
  }

  /**
   * @param {RoomClientMessage} message
   * @param {Omit<Request, "message">} [options]
   */
  add(message, options) {
    if (this.#waiting.length >= MOST_REQUESTS) return this.#room.explain(t("error.network"));
    const room = this.#room.state();
    const meantFor = room && { event: room.event, phase: room.phase, expected: options?.expected };
    this.#waiting.push({ message, ...options, meantFor, askedAt: Date.now() });
    this.#sendFirst();
  }

  /** What is worth keeping through a reload. A projector asks for its boards anyway. */
  unsent() {
    return this.#waiting.filter(({ message, meantFor }) => meantFor && message.type !== "project");
  }

  /**
   * Takes up the requests from before a reload, unless the room has gone on to another event.
   * @param {Unsent<RoomClientMessage>[]} unsent
   */
  resume(unsent) {
    for (const { message, meantFor, askedAt = 0 } of unsent) {
      if (meantFor.event === this.#room.state()?.event) this.#waiting.push({ message, meantFor, askedAt });
    }
  }

  /** Nothing that went out on an earlier connection can be counted on. */
  startOver() {
    clearTimeout(this.#retryTimer);
    this.#first = "unsent";
    this.#sendFirst();
  }

  takeAnswer() {
    if (this.#first !== "sent") return;
    this.#waiting.shift();
    this.startOver();
  }

  /**
   * The answer that follows a final refusal takes the request away.
   * @param {string} code
   */
  takeRefusal(code) {
    const refused = this.#first === "sent" ? this.#waiting[0] : undefined;
    if (refused && WORTH_RETRYING.includes(code)) {
      this.#first = "putOff";
      this.#retryTimer = setTimeout(() => this.startOver(), RETRY_MS);
    }
    this.#room.explain(refused?.onRefusal?.(code) || errorText(code));
  }

  #isFirstSettled() {
    const [first, room] = [this.#waiting[0], this.#room.state()];
    return Boolean(first?.meantFor && room && isSettled(first.message, first.meantFor, room));
  }

  #sendFirst() {
    if (this.#first === "unsent") {
      while (this.#isFirstSettled()) this.#waiting.shift();
      if (!this.isEmpty && this.#room.send(this.#waiting[0].message)) this.#first = "sent";
    }
    this.#room.onChange();
  }
}
