/** @import { ClientMessage } from "../core/types.js" */
import { isTemporary } from "../core/errors.js";

/**
 * Something that the player has asked for. It is followed until the lobby shows what became of it.
 * @typedef {object} PendingCommand
 * @property {string} id a second command with this id is ignored while the first is under way
 * @property {"game" | "talk"} lane commands in one lane go one at a time, in order
 * @property {() => ClientMessage} message as it should be sent now
 * @property {() => "open" | "done" | "overtaken"} progress
 * @property {unknown} [meantFor] plain data from which the command can be made again after a reload
 * @property {string} [overtakenText] what to say if it is overtaken, where there is something better than the usual
 * @property {(code: string) => string | void} [onRefusal] for a final refusal; may give its own explanation
 */

const MOST_COMMANDS = 20;
const RETRY_MS = 2000;

/** Sends commands through slow and broken connections, again only if the lobby shows no sign of them. */
export class Outbox {
  /** @type {(PendingCommand & {askedAt: number})[]} */
  #commands = [];
  /**
   * What has gone out on this connection, oldest first.
   * @type {Map<PendingCommand, string>}
   */
  #sent = new Map();
  #retryTimer = 0;
  #send;

  /** @param {(message: ClientMessage) => boolean} send returns false if there is no connection */
  constructor(send) {
    this.#send = send;
  }

  get isEmpty() {
    return this.#commands.length === 0;
  }

  /** @param {string} id */
  has(id) {
    return this.#commands.some((command) => command.id === id);
  }

  /** @param {PendingCommand["lane"]} lane */
  count(lane) {
    return this.#commands.filter((command) => command.lane === lane).length;
  }

  /** What is still on its way, in order. */
  messages() {
    return this.#commands.map((command) => command.message());
  }

  /** The same, in a form that can be stored. */
  unsent() {
    return this.#commands.map((command) => ({ ...command, message: command.message() }));
  }

  /**
   * @param {PendingCommand} command
   * @returns {boolean} false if there is no room for it
   */
  add(command) {
    if (this.count(command.lane) >= MOST_COMMANDS) return false;
    if (!this.has(command.id)) this.#commands.push({ ...command, askedAt: Date.now() });
    return true;
  }

  /** @param {string} id */
  drop(id) {
    for (const command of this.#commands) if (command.id === id) this.#sent.delete(command);
    this.#commands = this.#commands.filter((command) => command.id !== id);
  }

  clear() {
    this.#commands = [];
    this.#sent.clear();
  }

  /**
   * Drops the commands that are settled, and sends the first of each lane unless it has gone out as it is.
   * @returns {PendingCommand[]} those that the game has overtaken
   */
  advance() {
    const overtaken = [];
    const busyLanes = new Set();
    for (const command of this.#commands) {
      if (busyLanes.has(command.lane)) continue;
      const progress = command.progress();
      if (progress === "open") {
        busyLanes.add(command.lane);
        this.#transmit(command);
      } else {
        this.drop(command.id);
        if (progress === "overtaken") overtaken.push(command);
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
   * @returns {PendingCommand | undefined} the command that has failed for good
   */
  takeRefusal(code) {
    const unsettled = [...this.#sent.keys()];
    if (!isTemporary(code)) {
      if (unsettled.length > 0) this.drop(unsettled[0].id);
      return unsettled[0];
    }
    // The server sends these refusals out of order, so any unanswered message may be the one.
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => {
      for (const command of unsettled) {
        if (this.#sent.delete(command)) this.#transmit(command);
      }
    }, RETRY_MS);
  }

  /** @param {PendingCommand} command */
  #transmit(command) {
    const message = command.message();
    const text = JSON.stringify(message);
    if (this.#sent.get(command) === text) return;
    this.#sent.delete(command);
    if (this.#send(message)) this.#sent.set(command, text);
  }
}
