/** @import { ClientMessage, ErrorMessage, StartedLobby, ServerMessage } from "../../core/types.js" */
/** @import { LobbyTransport, TransportListener } from "../transport.js" */
import { codeOf, RequestError } from "../../core/errors.js";
import { after, successiveRuns } from "../../core/lifetime.js";
import { keepTrying, pause } from "../../core/retry.js";
import { served } from "../../core/site.js";
import { engine } from "../engine.js";
import { checkedName } from "../names.js";
import { isBotToMove, MARKS, peoplesMarks } from "../rounds.js";
import { copyOf, keepCopy, onCopyChangedElsewhere } from "./copies.js";

/** As on a server, so that the player sees their own move first. */
const BOT_PAUSE_MS = 450;

/**
 * Plays a server's part for a game that lives on this device. It too stores each change and then tells, and since tabs
 * share the copy, a change counts only if no other came first.
 * @implements {LobbyTransport}
 */
export class DeviceTransport {
  /** @type {TransportListener<ServerMessage> | null} */
  #listener = null;
  #beginTurn = successiveRuns();
  /** This clock stands still while the device sleeps. */
  #shownAt = 0;
  #code;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
  }

  /**
   * @param {TransportListener<ServerMessage>} listener
   * @param {AbortSignal} signal
   */
  async start(listener, signal) {
    try {
      await this.#resume(listener, signal);
    } catch (error) {
      listener.report(codeOf(error) === "lobby_not_found" ? "missing" : "refused");
      return;
    }
    if (signal.aborted) return;
    this.#listener = listener;
    this.#beginTurn = successiveRuns(signal);
    signal.addEventListener("abort", () => (this.#listener = null));
    onCopyChangedElsewhere(this.#code, () => this.#show(), signal);
    listener.receive({ type: "you", marks: peoplesMarks(this.#stored()), build: served.build });
    this.#show();
    listener.receive({ type: "presence", online: [...MARKS], watchers: 0 });
    listener.report("open");
  }

  /** @param {ClientMessage} message */
  send(message) {
    if (this.#listener) this.#carryOut(message);
    return this.#listener !== null;
  }

  async currentState() {
    return this.#current();
  }

  /**
   * @param {TransportListener<ServerMessage>} listener
   * @param {AbortSignal} signal
   */
  #resume(listener, signal) {
    const attempt = () =>
      this.#change(engine.resume).catch((error) => {
        if (codeOf(error) === "network") listener.report("lost");
        throw error;
      });
    return keepTrying(attempt, () => !signal.aborted);
  }

  /** @param {ClientMessage} message */
  async #carryOut(message) {
    // Checked within the change, so that no refusal is heard before `send` has returned.
    const command = () => (message.type === "rename" ? { ...message, name: checkedName(message.name) } : message);
    try {
      while (!(await this.#change((game) => engine.apply(game, command()))));
    } catch (error) {
      const code = /** @type {ErrorMessage["code"]} */ (codeOf(error));
      this.#listener?.receive({ type: "error", code, message: "" });
    }
  }

  #stored() {
    const copy = copyOf(this.#code);
    if (!copy) throw new RequestError("lobby_not_found");
    return copy.state;
  }

  /** With the time that is left by now. */
  #current() {
    const game = this.#stored();
    const { msLeft } = game.round;
    const spentMs = Math.floor(performance.now() - this.#shownAt);
    return { ...game, round: { ...game.round, msLeft: msLeft && Math.max(0, msLeft - spentMs) } };
  }

  /**
   * @param {(game: StartedLobby) => Promise<StartedLobby>} decide
   * @returns {Promise<boolean>} false if the game changed while that was being decided
   */
  async #change(decide) {
    const before = this.#current();
    const next = await decide(before);
    if (copyOf(this.#code)?.state.version !== before.version) return false;
    keepCopy(next);
    this.#show();
    return true;
  }

  /** Tells the session the stored state, and sets off whatever happens next by itself. */
  #show() {
    if (!this.#listener) return;
    const turn = this.#beginTurn();
    const game = copyOf(this.#code)?.state;
    if (!game) return this.#listener.report("missing");
    this.#shownAt = performance.now();
    if (isBotToMove(game)) {
      this.#change(async (current) => (await Promise.all([engine.proceed(current), pause(BOT_PAUSE_MS)]))[0]);
    } else if (game.round.msLeft !== null) {
      after(game.round.msLeft, () => this.#change(engine.proceed), turn);
    }
    this.#listener.receive(game);
  }
}
