/** @import { ErrorMessage, PingMessage } from "../core/types.js" */
/** @import { Transport, TransportListener } from "./transport.js" */
import { codeOf, isTemporary } from "../core/errors.js";
import { every, onWake } from "../core/lifetime.js";
import { backOffMs } from "../core/retry.js";
import { siteUrl } from "../core/site.js";

const CONNECT_MS = 10_000;
const ANSWER_MS = 5000;
const HEARTBEAT_MS = 15_000;

/**
 * Where a socket goes, and how its conversation begins.
 * @template Sent, Current
 * @typedef {object} Destination
 * @property {string} path under the API
 * @property {Sent} opening the first message
 * @property {string[]} answers the types of message which show that it has been accepted
 * @property {boolean} [isKnown] whether the caller has the state already, and so needn't wait for the first greeting
 * @property {() => Promise<Current>} currentState asks the same place over HTTP
 */

/**
 * Keeps a WebSocket open, and replaces it whenever it closes or stops answering.
 * @template {{type: string}} Sent
 * @template {{type: string}} Received
 * @template Current
 * @implements {Transport<Sent, Received, Current>}
 */
export class SocketTransport {
  /** @type {TransportListener<Received> | undefined} */
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Whether this socket's opening has been answered in full. */
  #isGreeted = false;
  #isAccepted = false;
  #isStopped = false;
  /** Once it has reported that, further failures are no news until a socket is greeted. */
  #isBlocked = false;
  #hasEverOpened = false;
  #failuresInARow = 0;
  #socketsThatNeverOpened = 0;
  #reconnectTimer = 0;
  #answerTimer = 0;
  /**
   * What follows the first socket's opening, which saves it a round trip. Null once that socket has failed.
   * @type {(Sent | PingMessage)[] | null}
   */
  #early;
  #destination;

  /** @param {Destination<Sent, Current>} destination */
  constructor(destination) {
    this.#destination = destination;
    this.#early = destination.isKnown ? [] : null;
  }

  /**
   * @param {TransportListener<Received>} listener
   * @param {AbortSignal} signal
   */
  start(listener, signal) {
    this.#listener = listener;
    every(HEARTBEAT_MS, () => this.send({ type: "ping" }), signal);
    onWake(() => this.#checkNow(), signal);
    signal.addEventListener("abort", () => this.#stop());
    this.#connect();
  }

  /**
   * A socket can look open and be dead, so each message is followed by a ping that must be answered in time.
   * @param {Sent | PingMessage} message
   */
  send(message) {
    if (!this.#isGreeted) {
      if (this.#early && this.#socket?.readyState === WebSocket.OPEN) this.#write(message);
      else this.#early?.push(message);
      return this.#early !== null;
    }
    this.#write(message);
    if (message.type !== "ping") this.#write({ type: "ping" });
    this.#answerTimer ||= setTimeout(() => this.#reconnectLater(), ANSWER_MS);
    return true;
  }

  suspend() {
    this.#disconnect();
    this.#early = null;
    this.#listener?.report("connecting");
  }

  currentState() {
    return this.#destination.currentState();
  }

  /** @param {Sent | PingMessage} message */
  #write(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  #connect() {
    this.#disconnect();
    try {
      this.#socket = new WebSocket(siteUrl(`api/v1/${this.#destination.path}`).replace("http", "ws"));
    } catch {
      queueMicrotask(() => this.#reconnectLater());
      return;
    }
    this.#answerTimer = setTimeout(() => this.#reconnectLater(), CONNECT_MS);
    this.#socket.onclose = () => this.#reconnectLater();
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onopen = () => {
      this.#hasEverOpened = true;
      this.#write(this.#destination.opening);
      // The pong comes after all that answers the opening, and so marks the end of the greeting.
      this.#write({ type: "ping" });
      this.#early?.splice(0).forEach((message) => this.#write(message));
    };
  }

  /** @param {Received} message */
  #receive(message) {
    if (message.type === "error") {
      const { code } = /** @type {Received & ErrorMessage} */ (message);
      if (code === "lobby_not_found") return this.#giveUp("missing");
      if (!this.#isGreeted && !isTemporary(code)) return this.#giveUp("refused");
    }
    const isGreeting = !this.#isGreeted && message.type === "pong" && this.#isAccepted;
    if (this.#destination.answers.includes(message.type)) this.#isAccepted = true;
    if (isGreeting) {
      this.#isGreeted = true;
      this.#isBlocked = false;
    }
    if (this.#isGreeted) {
      this.#stopWaitingForAnswer();
      this.#failuresInARow = 0;
    }
    this.#listener?.receive(message);
    if (isGreeting) this.#listener?.report("open");
  }

  #stopWaitingForAnswer() {
    clearTimeout(this.#answerTimer);
    this.#answerTimer = 0;
  }

  #disconnect() {
    clearTimeout(this.#reconnectTimer);
    this.#stopWaitingForAnswer();
    if (this.#socket) {
      this.#socket.onopen = null;
      this.#socket.onmessage = null;
      this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#isGreeted = false;
    this.#isAccepted = false;
  }

  #stop() {
    this.#isStopped = true;
    this.#disconnect();
  }

  /** @param {"missing" | "refused"} status */
  #giveUp(status) {
    this.#stop();
    this.#listener?.report(status);
  }

  #reconnectLater() {
    this.#disconnect();
    this.#early = null;
    if (this.#isStopped) return;
    this.#reconnectTimer = setTimeout(() => this.#connect(), backOffMs(this.#failuresInARow));
    this.#failuresInARow++;
    if (!this.#isBlocked) this.#listener?.report("lost");
    if (this.#hasEverOpened) return;
    this.#socketsThatNeverOpened++;
    if (this.#socketsThatNeverOpened > 1) this.#askOverHttp();
  }

  /** If HTTP gets through and sockets never have, something on the way blocks them. */
  async #askOverHttp() {
    const problem = await this.currentState().then(() => null, codeOf);
    if (this.#isStopped || this.#hasEverOpened) return;
    if (problem === "lobby_not_found") this.#giveUp("missing");
    else if (problem) this.#socketsThatNeverOpened = 0;
    else if (this.#socketsThatNeverOpened > 2) this.#reportBlocked();
  }

  #reportBlocked() {
    this.#isBlocked = true;
    this.#listener?.report("blocked");
  }

  #checkNow() {
    if (this.#isStopped) return;
    if (this.#socket) this.send({ type: "ping" });
    else this.#connect();
  }
}
