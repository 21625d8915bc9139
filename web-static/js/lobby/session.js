import { keyFor, saveGame } from "../core/games.js";
import { errorText, t } from "../core/i18n.js";
import { other } from "../table/words.js";
import { toast } from "../ui/notices.js";
import { connect } from "./connection.js";

const RESEND_MS = 2000;
const FINAL_REFUSALS = ["not_seated", "seat_taken", "wrong_phase", "not_your_turn", "cell_taken"];

/** What this tab knows about a lobby, and the way to act in it. */
export class Session extends EventTarget {
  /** @type {State | null} */ state = null;
  /** @type {Mark[]} */ marks = [];
  /** @type {Presence | null} */ presence = null;
  /** @type {LinkStatus} */ link = "connecting";
  /** @type {ChatLine[]} */ chat = [];
  /** @type {SeatRequest[]} */ seatRequests = [];
  /** The move, `ready` or `join` that is resent until it is settled. @type {Command | null} */ pending = null;
  /** @type {Mark | null} */ askedSeat = null;
  build = "";
  // On the monotonic clock, so that a wrong or changed time of day doesn't matter.
  stateAt = 0;
  claimAt = Infinity;
  #send;

  /** @param {string} code @param {AbortSignal} signal */
  constructor(code, signal) {
    super();
    this.code = code;
    this.signal = signal;
    this.key = keyFor(code);
    this.#send = connect(code, this.key, signal, this.#receive.bind(this), this.#report.bind(this));
    const resend = setInterval(() => this.pending && this.#send(this.pending), RESEND_MS);
    signal.addEventListener("abort", () => clearInterval(resend));
  }

  /** The state, for screens that exist only once play has begun. */
  get game() {
    return /** @type {Game} */ (this.state);
  }

  /** The one seat that is "you": none for a watcher, or on a shared device. */
  get me() {
    return this.marks.length === 1 ? this.marks[0] : null;
  }

  /** The mark that this tab may place now. */
  get mover() {
    return this.marks.find((mark) => mark === this.state?.round?.toMove) ?? null;
  }

  /** @param {Mark} mark */
  isOffline(mark) {
    return this.link === "open" && !this.marks.includes(mark) && this.presence?.online.includes(mark) === false;
  }

  /** @param {() => void} listener called now and after each change @param {AbortSignal} [signal] */
  watch(listener, signal = this.signal) {
    this.addEventListener("change", listener, { signal });
    listener();
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} type @param {object} [fields] */
  send(type, fields) {
    const sent = this.#send({ type, ...fields });
    if (!sent) toast(t("error.network"));
    return sent;
  }

  /** Sends a command that holds for this turn only. @param {string} type @param {object} [fields] */
  act(type, fields) {
    return this.send(type, { turn: this.game.turn, ...fields });
  }

  /** @param {Command} command one that is safe to repeat */
  insist(command) {
    this.pending = command;
    this.#send(command);
    this.changed();
  }

  /** @param {LinkStatus} status */
  #report(status) {
    if (status === "lost" && this.link === "blocked") return;
    this.link = status;
    if (status === "missing") saveGame(this.code, null);
    if (status === "open" && this.pending) this.#send(this.pending);
    if (status === "open" && this.askedSeat) this.#send({ type: "askSeat", mark: this.askedSeat });
    // The server repeats those that are still open.
    if (status === "lost") this.seatRequests = [];
    this.changed();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "you":
        ({ marks: this.marks, build: this.build } = message);
        saveGame(this.code, { marks: this.marks });
        if (this.marks.length) this.askedSeat = null;
        if (this.marks.length && this.pending?.type === "join") this.pending = null;
        break;
      case "state":
        this.#settle(message);
        // Whoever has just taken the free seat is there, though presence says so a moment later.
        if (this.state?.phase === "waiting" && message.round) this.presence?.online.push(other(message.host));
        this.state = message;
        this.stateAt = performance.now();
        break;
      case "presence":
        this.presence = message;
        this.claimAt = performance.now() + (message.claimInMs ?? Infinity);
        break;
      case "chat":
        this.chat = [...this.chat.filter((line) => line.seq < message.seq).slice(-99), message];
        break;
      case "seatRequest":
      case "seatAnswer":
        this.seatRequests = this.seatRequests.filter((open) => open.request !== message.request);
        if (message.type === "seatRequest") this.seatRequests.push(message);
        else if (this.askedSeat && !message.accepted) {
          this.askedSeat = null;
          toast(t(message.lapsed ? "seat.lapsed" : "seat.refused"));
        }
        break;
      case "error":
        this.#refused(message.code);
        break;
      default:
        return;
    }
    this.changed();
  }

  /** Drops the pending command once the state shows its fate. @param {State} next */
  #settle(next) {
    const { pending, mover } = this;
    if (pending?.turn === undefined) return;
    const readied = pending.type === "ready" && next.seats[this.marks[0]]?.ready;
    if (next.turn === pending.turn && !readied) return;
    this.pending = null;
    const played = next.round?.moves[this.game.round.moves.length] === pending.cell;
    if (pending.type === "move" && mover && !played) toast(t("say.withdrawn"));
  }

  /** @param {string} code */
  #refused(code) {
    // The state that overtook the command says it better.
    if (code === "stale_turn") return;
    const joining = this.pending?.type === "join";
    if (FINAL_REFUSALS.includes(code) || (joining && code === "bad_name")) this.pending = null;
    if (code === "not_allowed" && this.askedSeat) {
      this.askedSeat = null;
      return toast(t("seat.notNow"));
    }
    if (this.dispatchEvent(new CustomEvent("refusal", { detail: code, cancelable: true }))) toast(errorText(code));
  }
}
