/** @import { RoomClientMessage } from "../../core/types.js" */
import { errorText, t } from "../../core/i18n.js";

/**
 * @typedef {object} Request
 * @property {RoomClientMessage} message
 * @property {(code: string) => string | void} [onRefusal] may give its own explanation
 * @property {() => boolean} [tookEffect] for a message that would do harm if it came twice
 */

const MOST_REQUESTS = 20;
const RETRY_MS = 2000;
const WORTH_RETRYING = ["unavailable", "rate_limited"];

/**
 * What this tab has asked of a room. A large room's state is slow to show what became of a message, so they go one at
 * a time, and each is sent until the server has answered it.
 */
export class Requests {
  /** @type {Request[]} */
  #waiting = [];
  /** @type {"unsent" | "sent" | "putOff"} */
  #first = "unsent";
  #retryTimer = 0;
  #room;

  /**
   * @param {object} room
   * @param {(message: RoomClientMessage) => boolean} room.send returns false if there is no connection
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
    this.#waiting.push({ message, ...options });
    this.#sendFirst();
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

  #sendFirst() {
    if (this.#first === "unsent") {
      while (this.#waiting[0]?.tookEffect?.()) this.#waiting.shift();
      if (!this.isEmpty && this.#room.send(this.#waiting[0].message)) this.#first = "sent";
    }
    this.#room.onChange();
  }
}
