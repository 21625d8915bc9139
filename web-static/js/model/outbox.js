/** @import { ClientMessage } from "../core/types.js" */
import { isTemporary } from "../core/errors.js";

/**
 * Something that the player has asked for. It is followed until the lobby shows what became of it.
 * @typedef {object} Errand
 * @property {string} id a second errand with this id is ignored while the first is under way
 * @property {"game" | "talk"} lane errands in one lane go one at a time, in order
 * @property {() => ClientMessage} message as it should be sent now
 * @property {() => "open" | "done" | "overtaken"} progress
 * @property {unknown} [meantFor] plain data from which the errand can be made again after a reload
 * @property {string} [overtakenText] what to say if it is overtaken, where there is something better than the usual
 * @property {(code: string) => string | void} [onRefusal] for a final refusal; may give its own explanation
 */

const MOST_ERRANDS = 20;
const RETRY_MS = 2000;

/** Sends errands through slow and broken connections, again only if the lobby shows no sign of them. */
export class Outbox {
  /** @type {(Errand & {askedAt: number})[]} */
  #errands = [];
  /**
   * What has gone out on this connection, oldest first.
   * @type {Map<Errand, string>}
   */
  #sent = new Map();
  #retryTimer = 0;
  #send;

  /** @param {(message: ClientMessage) => boolean} send returns false if there is no connection */
  constructor(send) {
    this.#send = send;
  }

  get isEmpty() {
    return this.#errands.length === 0;
  }

  /** @param {string} id */
  has(id) {
    return this.#errands.some((errand) => errand.id === id);
  }

  /** @param {Errand["lane"]} lane */
  count(lane) {
    return this.#errands.filter((errand) => errand.lane === lane).length;
  }

  /** What is still on its way, in order. */
  messages() {
    return this.#errands.map((errand) => errand.message());
  }

  /** The same, in a form that can be stored. */
  unsent() {
    return this.#errands.map((errand) => ({ ...errand, message: errand.message() }));
  }

  /**
   * @param {Errand} errand
   * @returns {boolean} false if there is no room for it
   */
  add(errand) {
    if (this.count(errand.lane) >= MOST_ERRANDS) return false;
    if (!this.has(errand.id)) this.#errands.push({ ...errand, askedAt: Date.now() });
    return true;
  }

  /** @param {string} id */
  drop(id) {
    for (const errand of this.#errands) if (errand.id === id) this.#sent.delete(errand);
    this.#errands = this.#errands.filter((errand) => errand.id !== id);
  }

  clear() {
    this.#errands = [];
    this.#sent.clear();
  }

  /**
   * Drops the errands that are settled, and sends the first of each lane unless it has gone out as it is.
   * @returns {Errand[]} those that the game has overtaken
   */
  advance() {
    const overtaken = [];
    const busyLanes = new Set();
    for (const errand of this.#errands) {
      if (busyLanes.has(errand.lane)) continue;
      const progress = errand.progress();
      if (progress === "open") {
        busyLanes.add(errand.lane);
        this.#transmit(errand);
      } else {
        this.drop(errand.id);
        if (progress === "overtaken") overtaken.push(errand);
      }
    }
    return overtaken;
  }

  /** Nothing that went out on the old connection can be counted on. */
  forgetConnection() {
    clearTimeout(this.#retryTimer);
    this.#sent.clear();
  }

  /**
   * A refusal doesn't say what it answers. The server answers in order, so it is the oldest unsettled message.
   * @param {string} code
   * @returns {Errand | undefined} the errand that has failed for good
   */
  takeRefusal(code) {
    const unsettled = [...this.#sent.keys()];
    if (!isTemporary(code)) {
      if (unsettled.length > 0) this.drop(unsettled[0].id);
      return unsettled[0];
    }
    // These refusals can jump the queue, so it may have been any of them.
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => {
      for (const errand of unsettled) {
        if (this.#sent.delete(errand)) this.#transmit(errand);
      }
    }, RETRY_MS);
  }

  /** @param {Errand} errand */
  #transmit(errand) {
    const message = errand.message();
    const text = JSON.stringify(message);
    if (this.#sent.get(errand) === text) return;
    this.#sent.delete(errand);
    if (this.#send(message)) this.#sent.set(errand, text);
  }
}
