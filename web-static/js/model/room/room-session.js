/** @import { Room, RoomPlayer, RoomServerMessage, RoomYouMessage } from "../../core/types.js" */
/** @import { ConnectionStatus, RoomTransport } from "../transport.js" */
import { t } from "../../core/i18n.js";
import { afterSleep, elapsedMs } from "../../core/stopwatch.js";
import { keepUnsent } from "../../core/unsent.js";
import { Watchable } from "../../core/watchable.js";
import { LiveBoards } from "./live-boards.js";
import { Requests } from "./requests.js";

/** What this tab knows about a room, and the way to act in it. */
export class RoomSession extends Watchable {
  /** @type {Room | null} */
  state = null;
  /** @type {RoomYouMessage} */
  you = {
    type: "you",
    player: null,
    organiser: false,
    table: null,
    standing: null,
    last: null,
    asking: null,
    requests: [],
    build: "",
  };
  /** @type {ConnectionStatus} */
  connection = "connecting";
  boards = new LiveBoards();
  requests = new Requests({
    send: (message) => this.#transport.send(message),
    state: () => this.state,
    explain: (text) => this.tell(text),
    onChange: () => this.notify(),
  });

  /** @type {Map<string, RoomPlayer>} */
  #players = new Map();
  #isProjecting = false;
  /** On the stopwatch. */
  #endsAt = Infinity;
  #transport;
  #takeUnsent;

  /**
   * @param {{code: string, key: string, organiserKey?: string}} identity the room, and this tab's keys to it
   * @param {RoomTransport} transport
   * @param {AbortSignal} signal ends the session
   */
  constructor({ code, key, organiserKey = key }, transport, signal) {
    super();
    this.code = code;
    this.key = key;
    /** The key with the most rights. */
    this.organiserKey = organiserKey;
    this.#transport = transport;
    this.#takeUnsent = keepUnsent(this, () => this.requests.unsent(), signal);
    transport.start({ receive: this.#receive.bind(this), report: this.#report.bind(this) }, signal);
    afterSleep(() => transport.currentState().then(this.#setClock.bind(this), () => {}), signal);
  }

  /** The state, for code that runs only once there is one. */
  get room() {
    return /** @type {Room} */ (this.state);
  }

  /** This tab's own player, who has no row in the room if they are gone and had no part in this event. */
  get me() {
    return this.player(this.you.player) ?? this.you.standing ?? undefined;
  }

  /** Every row, for the screen and the spreadsheet alike. */
  get standings() {
    return this.room.players.map((player) => this.player(player.id) ?? player);
  }

  /** Whether it has joined, and has neither left nor been removed. */
  get isPlayer() {
    return Boolean(this.me && this.me.status !== "left" && !this.me.removed);
  }

  /** The time that an arena has left, or null while none runs. */
  get msLeft() {
    if (this.state?.paused) return this.state.msLeft;
    return this.#endsAt === Infinity ? null : Math.max(0, this.#endsAt - elapsedMs());
  }

  /** @param {string | null} id */
  player(id) {
    return id === null ? undefined : this.#players.get(id);
  }

  /** Asks for every table's board, now and after each reconnection. */
  project() {
    this.#isProjecting = true;
    if (this.connection === "open") this.requests.add({ type: "project" });
  }

  /** @param {ConnectionStatus} status */
  #report(status) {
    this.connection = status;
    if (status === "open") {
      this.boards.clear();
      this.requests.startOver();
      if (this.#isProjecting) this.project();
    }
    this.notify();
  }

  /** @param {RoomServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "you":
        this.#receiveYou(message);
        break;
      case "room":
        this.state = message;
        this.#players = new Map(message.players.map((player) => [player.id, player]));
        this.#setClock(message);
        this.requests.resume(this.#takeUnsent());
        break;
      case "boards":
        this.boards.receive(message.boards, elapsedMs());
        break;
      case "error":
        return this.requests.takeRefusal(message.code);
      case "pong":
        return this.requests.takeAnswer();
      default:
        return;
    }
    this.notify();
  }

  /** @param {RoomYouMessage} you */
  #receiveYou(you) {
    if (this.you.asking && !you.asking && !you.player) this.tell(t("recover.refused"));
    this.you = you;
    // A large room is sent seldom, and a player's own row at once.
    if (you.standing) this.#players.set(you.standing.id, you.standing);
  }

  /** @param {Room} room */
  #setClock({ msLeft }) {
    this.#endsAt = elapsedMs() + (msLeft ?? Infinity);
  }
}
