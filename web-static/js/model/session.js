/** @import { ChatMessage, ClientMessage, Game, JoinMessage, Mark, MoveMessage } from "../core/types.js" */
/** @import { PresenceMessage, ReadyMessage, SeatAnswerMessage, SeatRequestMessage } from "../core/types.js" */
/** @import { ServerMessage, State, YouMessage } from "../core/types.js" */
/** @import { ConnectionStatus, Transport } from "./transport.js" */
import { isTemporary } from "../core/errors.js";
import { errorText, t } from "../core/i18n.js";
import { every } from "../core/lifetime.js";
import { otherMark } from "./rounds.js";
import { forgetGame, saveGame } from "./saved-games.js";

/** @typedef {MoveMessage | ReadyMessage | JoinMessage} RepeatableMessage */

const RESEND_MS = 2000;
const MOST_CHAT_LINES = 100;

/** What this tab knows about a lobby, and the way to act in it. */
export class Session {
  /** @type {State | null} */
  state = null;
  /** @type {ConnectionStatus} */
  connection = "connecting";
  /** @type {PresenceMessage | null} */
  presence = null;
  /** @type {ChatMessage[]} */
  chat = [];
  /** @type {SeatRequestMessage[]} */
  seatRequests = [];
  /**
   * The seats that this tab holds.
   * @type {Mark[]}
   */
  marks = [];
  /**
   * The message that is being sent until it is settled.
   * @type {RepeatableMessage | null}
   */
  pending = null;
  /**
   * The seat that this tab has asked to be let into.
   * @type {Mark | null}
   */
  askedSeat = null;
  /** The build of the page that the server has. */
  build = "";
  // These two are on the monotonic clock, so that a wrong or changed time of day doesn't matter.
  stateReceivedAt = 0;
  claimableAt = Infinity;

  /** @type {ClientMessage | null} */
  #lastSent = null;
  #events = new EventTarget();
  #transport;

  /**
   * @param {{code: string, key: string}} identity the lobby, and this tab's key to it
   * @param {Transport} transport
   * @param {AbortSignal} signal ends the session
   */
  constructor({ code, key }, transport, signal) {
    this.code = code;
    this.key = key;
    this.#transport = transport;
    transport.start({ receive: this.#receive.bind(this), report: this.#report.bind(this) }, signal);
    every(RESEND_MS, () => this.#sendPending(), signal);
  }

  /** The state, for code that runs only once there is one. Its round is null until play has begun. */
  get game() {
    return /** @type {Game} */ (this.state);
  }

  get turn() {
    return this.game.turn;
  }

  get isSeated() {
    return this.marks.length > 0;
  }

  /** The one seat that is "you": none for a watcher, or on a shared device. */
  get me() {
    return this.marks.length === 1 ? this.marks[0] : null;
  }

  /** The mark to move, if this tab holds its seat. */
  get mover() {
    return this.marks.find((mark) => mark === this.state?.round?.toMove) ?? null;
  }

  /** Infinity while there is nothing to claim, and zero or less once the win can be claimed. */
  get msUntilClaim() {
    return this.claimableAt - performance.now();
  }

  /** @param {Mark} mark */
  isOffline(mark) {
    if (this.connection !== "open" || !this.presence) return false;
    return !this.marks.includes(mark) && !this.presence.online.includes(mark);
  }

  /**
   * @param {() => void} listener called now, and after each change
   * @param {AbortSignal} signal
   */
  watch(listener, signal) {
    this.#events.addEventListener("change", listener, { signal });
    listener();
  }

  /**
   * @param {(code: string, event: Event) => void} listener may prevent the event's default, which is a notice
   * @param {AbortSignal} signal
   */
  onRefusal(listener, signal) {
    this.#listen("refusal", listener, signal);
  }

  /**
   * @param {(text: string) => void} listener given what the player should be told in passing
   * @param {AbortSignal} signal
   */
  onNotice(listener, signal) {
    this.#listen("notice", listener, signal);
  }

  /** Calls the watchers. A part uses it too, when something of its own has changed that others show. */
  notify() {
    this.#events.dispatchEvent(new Event("change"));
  }

  /**
   * Sends a message once, or tells the player that it couldn't.
   * @param {ClientMessage} message
   */
  send(message) {
    const wasSent = this.#transmit(message);
    if (!wasSent) this.#tell(t("error.network"));
    return wasSent;
  }

  /**
   * Sends a message again and again, through reconnections, until it takes effect, is overtaken or is refused.
   * @param {RepeatableMessage} message
   */
  sendUntilSettled(message) {
    this.pending = message;
    this.#sendPending();
    this.notify();
  }

  /** @param {Mark} mark */
  askForSeat(mark) {
    if (this.send({ type: "askSeat", mark })) this.askedSeat = mark;
    this.notify();
  }

  /**
   * @param {string} type
   * @param {(detail: string, event: Event) => void} listener
   * @param {AbortSignal} signal
   */
  #listen(type, listener, signal) {
    /** @param {Event} event */
    function passOn(event) {
      listener(/** @type {CustomEvent} */ (event).detail, event);
    }
    this.#events.addEventListener(type, passOn, { signal });
  }

  /** @param {string} text */
  #tell(text) {
    this.#events.dispatchEvent(new CustomEvent("notice", { detail: text }));
  }

  /** @param {ClientMessage} message */
  #transmit(message) {
    this.#lastSent = message;
    return this.#transport.send(message);
  }

  #sendPending() {
    if (this.pending) this.#transmit(this.pending);
  }

  /** @param {ConnectionStatus} status */
  #report(status) {
    if (status === "lost" && this.connection === "blocked") return;
    this.connection = status;
    if (status === "open") {
      this.#sendPending();
      if (this.askedSeat) this.#transmit({ type: "askSeat", mark: this.askedSeat });
    } else if (status === "lost") {
      // The server repeats those that are still open.
      this.seatRequests = [];
    } else if (status === "missing") {
      forgetGame(this.code);
    }
    this.notify();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "you":
        this.#receiveSeats(message);
        break;
      case "state":
        this.#receiveState(message);
        break;
      case "presence":
        this.presence = message;
        this.claimableAt = performance.now() + (message.claimInMs ?? Infinity);
        break;
      case "chat":
        this.chat = [...this.chat.filter((line) => line.seq < message.seq), message].slice(-MOST_CHAT_LINES);
        break;
      case "seatRequest":
        this.seatRequests = [...this.#seatRequestsWithout(message.request), message];
        break;
      case "seatAnswer":
        this.#receiveSeatAnswer(message);
        break;
      case "error":
        this.#receiveRefusal(message.code);
        break;
      default:
        return;
    }
    this.notify();
  }

  /** @param {YouMessage} message */
  #receiveSeats({ marks, build }) {
    this.marks = marks;
    this.build = build;
    saveGame(this.code, { marks });
    if (!this.isSeated) return;
    this.askedSeat = null;
    if (this.pending?.type === "join") this.pending = null;
  }

  /** @param {State} next */
  #receiveState(next) {
    this.#settlePending(next);
    // Whoever has just taken the free seat is there, though presence says so a moment later.
    if (this.state?.phase === "waiting" && next.round) this.presence?.online.push(otherMark(next.host));
    this.state = next;
    this.stateReceivedAt = performance.now();
  }

  /**
   * Drops a pending move or `ready` once the next state shows what became of it.
   * @param {State} next
   */
  #settlePending(next) {
    const { pending, mover } = this;
    if (!pending || pending.type === "join") return;
    const isNowReady = pending.type === "ready" && next.seats[this.marks[0]]?.ready;
    if (next.turn === pending.turn && !isNowReady) return;
    this.pending = null;
    if (pending.type !== "move" || !mover) return;
    const wasPlayed = next.round?.moves[this.game.round.moves.length] === pending.cell;
    if (!wasPlayed) this.#tell(t("say.withdrawn"));
  }

  /** @param {string} request */
  #seatRequestsWithout(request) {
    return this.seatRequests.filter((open) => open.request !== request);
  }

  /** @param {SeatAnswerMessage} answer */
  #receiveSeatAnswer({ request, accepted, lapsed }) {
    this.seatRequests = this.#seatRequestsWithout(request);
    if (!this.askedSeat || accepted) return;
    this.askedSeat = null;
    this.#tell(t(lapsed ? "seat.lapsed" : "seat.refused"));
  }

  /** @param {string} code */
  #receiveRefusal(code) {
    // The state that overtook the message says it better.
    if (code === "stale_turn") return;
    // A refusal doesn't say what it answers, so it is taken to answer the last message sent.
    if (!isTemporary(code) && this.pending === this.#lastSent) this.pending = null;
    if (!isTemporary(code) && this.askedSeat) {
      this.askedSeat = null;
      if (code === "not_allowed") return this.#tell(t("seat.notNow"));
    }
    const refusal = new CustomEvent("refusal", { detail: code, cancelable: true });
    this.#events.dispatchEvent(refusal);
    if (!refusal.defaultPrevented) this.#tell(errorText(code));
  }
}
