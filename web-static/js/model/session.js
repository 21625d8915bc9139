/** @import { ChatMessage, StartedLobby, Mark, PresenceMessage, SeatAnswerMessage } from "../core/types.js" */
/** @import { SeatRequestMessage, ServerMessage, State } from "../core/types.js" */
/** @import { PendingCommand } from "./outbox.js" */
/** @import { ConnectionStatus, LobbyTransport } from "./transport.js" */
import { errorText, t } from "../core/i18n.js";
import { onWake, successiveRuns } from "../core/lifetime.js";
import { afterSleep, elapsedMs } from "../core/stopwatch.js";
import { Watchable } from "../core/watchable.js";
import { withMessage } from "./chat-messages.js";
import { Outbox } from "./outbox.js";
import { isRemovedSeat, isSlow, otherMark, peoplesMarks, positionKey } from "./rounds.js";

/**
 * A room's table with no clock still has a limit, so that it can't hold up the event.
 * @param {State} state
 */
function msLeftIn({ round }) {
  return round?.msLeft ?? round?.idleMsLeft ?? null;
}

/** What this tab knows about a lobby, and the way to act in it. */
export class Session extends Watchable {
  /** @type {State | null} */
  state = null;
  /**
   * The state before the last move, take-back or result, if this tab saw one.
   * @type {State | null}
   */
  earlierState = null;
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
  /** Whether the free seat went to someone else while this tab was being offered it. */
  missedSeat = false;
  /** The build of the page that the server has. */
  build = "";
  /** Whether the game is about to go on here if the connection stays lost, so that the player need not be told. */
  mayFallBack = false;
  /** What is meant for a turn waits in it until a pause is over. */
  outbox = new Outbox((message) => !(this.isPaused && "turn" in message) && Boolean(this.#transport?.send(message)));

  // These three are on the stopwatch.
  #timeoutAt = Infinity;
  #claimableAt = Infinity;
  #noShowAt = Infinity;
  /** @type {LobbyTransport | null} */
  #transport = null;
  #beginTransport;

  /**
   * @param {{code: string, key: string, firstState: State | null}} lobby with this tab's key, and its state if it is
   *   a solo or one-device game that has just been made
   * @param {AbortSignal} signal ends the session
   */
  constructor({ code, key, firstState }, signal) {
    super();
    this.code = code;
    this.key = key;
    this.state = firstState;
    if (firstState) this.marks = peoplesMarks(firstState);
    this.#beginTransport = successiveRuns(signal);
    onWake(() => this.#checkClock(), signal);
    afterSleep(() => this.#checkClock(), signal);
  }

  /** The state, for code that runs only once there is one. Its round is null until play has begun. */
  get game() {
    return /** @type {StartedLobby} */ (this.state);
  }

  get turn() {
    return this.game.turn;
  }

  /** Whether this is a new game that has yet to be stored, and to get its final code. Moves wait in the outbox. */
  get isPreview() {
    return this.#transport === null;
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

  /** Whether a room's organiser has paused this match. */
  get isPaused() {
    return Boolean(this.state?.paused && !this.state.match.result);
  }

  /** The time that the mover has left, or null while there is no limit. */
  get msLeft() {
    if (this.isPaused) return msLeftIn(this.game);
    return this.#timeoutAt === Infinity ? null : Math.max(0, this.#timeoutAt - elapsedMs());
  }

  /** Infinity while there is nothing to claim, and zero or less once the server would allow a claim. */
  get msUntilClaim() {
    return this.#claimableAt - elapsedMs();
  }

  /** How much longer the game waits for a player who hasn't come yet, or Infinity if it waits for nobody. */
  get msUntilNoShow() {
    return Math.max(0, this.#noShowAt - elapsedMs());
  }

  /** @param {Mark} mark */
  isOffline(mark) {
    // After a room's match the players have only moved on.
    if (this.connection !== "open" || !this.presence || (this.state?.room && this.state.match.result)) return false;
    return !this.marks.includes(mark) && !this.presence.online.includes(mark);
  }

  /**
   * Whether a player is offline when they are expected to be here, which in a slow game nobody is.
   * @param {Mark} mark
   */
  isMissing(mark) {
    return this.isOffline(mark) && !isSlow(this.game);
  }

  /** @param {LobbyTransport} transport replaces any earlier one */
  connect(transport) {
    this.#transport = transport;
    transport.start({ receive: this.#receive.bind(this), report: this.#report.bind(this) }, this.#beginTransport());
    this.#settle();
  }

  /** @param {State} stored the first state of a previewed game, under its final code */
  takeStored(stored) {
    this.code = stored.code;
    this.state = stored;
  }

  /** Closes the connection until the tab is back in view. */
  suspend() {
    this.#transport?.suspend?.();
  }

  /**
   * Keeps sending a command until it takes effect, no longer applies or is refused.
   * @param {PendingCommand} command
   * @returns {boolean} false, with a message to the player, if too much is waiting to be sent
   */
  send(command) {
    const wasQueued = this.outbox.add(command);
    if (!wasQueued) this.tell(t("error.network"));
    this.#settle();
    return wasQueued;
  }

  /**
   * Goes on where the game now lives. Commands that are still open follow it there.
   * @param {LobbyTransport} transport
   */
  moveTo(transport) {
    this.mayFallBack = false;
    this.connection = "connecting";
    this.outbox.forgetConnection();
    this.connect(transport);
    this.tell(t("device.stays"));
  }

  #settle() {
    const [overtaken] = this.outbox.advance();
    if (overtaken) this.tell(overtaken.overtakenText ?? t("say.overtaken"));
    this.notify();
  }

  /** @param {ConnectionStatus} status */
  #report(status) {
    this.connection = status;
    if (status === "lost") {
      this.outbox.forgetConnection();
      // The server repeats those that are still open.
      this.seatRequests = [];
    }
    this.#settle();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "you":
        this.marks = message.marks;
        this.build = message.build;
        // An organiser may have deleted messages while this tab was away, and the greeting repeats the others.
        if (this.connection !== "open" && this.state?.room) this.chat = [];
        // New seats are followed by the state that they belong to.
        return;
      case "state":
        this.#receiveState(message);
        break;
      case "presence":
        this.presence = message;
        this.#claimableAt = elapsedMs() + (message.claimInMs ?? Infinity);
        this.#noShowAt = elapsedMs() + (message.noShowInMs ?? Infinity);
        break;
      case "chat":
        if (!isRemovedSeat(this.state, message.mark)) this.chat = withMessage(this.chat, message);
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
    this.#settle();
  }

  /** @param {State} next */
  #receiveState(next) {
    if (this.state?.phase === "waiting" && next.round) {
      this.missedSeat = !this.isSeated;
      // Whoever has just taken the free seat is there, though presence says so a moment later.
      this.presence?.online.push(otherMark(next.host));
    }
    // A restored database can go back to before the game began.
    if (this.state?.round && !next.round) this.outbox.clear();
    if (positionKey(next) !== positionKey(this.state)) this.earlierState = this.state;
    // The wait for a claim in a slow game belongs to one turn, and the next turn's comes a moment later.
    if (this.state && isSlow(this.state) && next.turn !== this.turn) this.#claimableAt = Infinity;
    this.state = next;
    this.chat = this.chat.filter(({ mark }) => !isRemovedSeat(next, mark));
    this.#setClock(next);
  }

  /** @param {State} state */
  #setClock(state) {
    this.#timeoutAt = elapsedMs() + (msLeftIn(state) ?? Infinity);
  }

  /** The socket may outlive a sleep, and then brings no new state to correct the clock. */
  async #checkClock() {
    if (this.msLeft === null) return;
    const fresh = await this.#transport?.currentState().catch(() => null);
    if (fresh?.version === this.game.version && msLeftIn(fresh)) this.#setClock(fresh);
  }

  /** @param {string} request */
  #seatRequestsWithout(request) {
    return this.seatRequests.filter((open) => open.request !== request);
  }

  /** @param {SeatAnswerMessage} answer */
  #receiveSeatAnswer({ request, accepted, lapsed }) {
    this.seatRequests = this.#seatRequestsWithout(request);
    if (!this.outbox.has("askSeat") || accepted) return;
    this.outbox.drop("askSeat");
    this.tell(t(lapsed ? "seat.lapsed" : "seat.refused"));
  }

  /** @param {string} code */
  #receiveRefusal(code) {
    // The newer state has arrived already, and the player has been told of it.
    if (code === "stale_turn" || code === "seat_taken") return;
    // The pause got to the server first, so the command is sent again after it.
    if (code === "wrong_phase" && this.isPaused) return this.outbox.forgetConnection();
    this.tell(this.outbox.takeRefusal(code)?.onRefusal?.(code) || errorText(code));
  }
}
