/** @import { ClientMessage, ServerMessage } from "../core/types.js" */
/** @import { Transport, TransportListener } from "./transport.js" */
import { codeOf, isTemporary } from "../core/errors.js";
import { every, onWake } from "../core/lifetime.js";
import { backOffMs } from "../core/retry.js";
import { siteUrl } from "../core/site.js";
import { fetchState } from "./api.js";

const CONNECT_MS = 10_000;
const ANSWER_MS = 5000;
const HEARTBEAT_MS = 15_000;

/**
 * Keeps a WebSocket to a lobby, and replaces it whenever it closes or stops answering.
 * @implements {Transport}
 */
export class SocketTransport {
  /** @type {TransportListener | undefined} */
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Whether this socket's `hello` has been answered in full. */
  #isGreeted = false;
  #hasState = false;
  #isStopped = false;
  #hasEverOpened = false;
  #failuresInARow = 0;
  #socketsThatNeverOpened = 0;
  #reconnectTimer = 0;
  #answerTimer = 0;
  #code;
  #key;

  /**
   * @param {string} code
   * @param {string} key
   */
  constructor(code, key) {
    this.#code = code;
    this.#key = key;
  }

  /**
   * @param {TransportListener} listener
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
   * @param {ClientMessage} message
   */
  send(message) {
    if (!this.#isGreeted) return false;
    this.#write(message);
    if (message.type !== "ping") this.#write({ type: "ping" });
    this.#answerTimer ||= setTimeout(() => this.#reconnectLater(), ANSWER_MS);
    return true;
  }

  currentState() {
    return fetchState(this.#code);
  }

  /** @param {ClientMessage} message */
  #write(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  #connect() {
    this.#disconnect();
    try {
      this.#socket = new WebSocket(siteUrl(`api/v1/lobbies/${this.#code}/ws`).replace("http", "ws"));
    } catch {
      queueMicrotask(() => this.#reconnectLater());
      return;
    }
    this.#answerTimer = setTimeout(() => this.#reconnectLater(), CONNECT_MS);
    this.#socket.onclose = () => this.#reconnectLater();
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onopen = () => {
      this.#hasEverOpened = true;
      this.#write({ type: "hello", key: this.#key });
      // The pong comes after the chat and the seat requests, and so marks the end of the greeting.
      this.#write({ type: "ping" });
    };
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "error") {
      if (message.code === "lobby_not_found") return this.#giveUp("missing");
      if (!this.#isGreeted && !isTemporary(message.code)) return this.#giveUp("refused");
    }
    const isGreeting = !this.#isGreeted && message.type === "pong" && this.#hasState;
    if (message.type === "state") this.#hasState = true;
    if (isGreeting) this.#isGreeted = true;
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
    this.#hasState = false;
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
    if (this.#isStopped) return;
    this.#reconnectTimer = setTimeout(() => this.#connect(), backOffMs(this.#failuresInARow));
    this.#failuresInARow++;
    this.#listener?.report("lost");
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
    else if (this.#socketsThatNeverOpened > 2) this.#listener?.report("blocked");
  }

  #checkNow() {
    if (this.#isStopped) return;
    if (this.#socket) this.send({ type: "ping" });
    else this.#connect();
  }
}
