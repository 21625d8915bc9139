/** @import { Mark } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { every } from "../../core/lifetime.js";
import { otherMark } from "../../model/rounds.js";
import { seatName } from "../../model/words.js";
import { playCue } from "../../ui/cues.js";
import { lostSeatNote, offerNote, question, seatRequestNote } from "./questions.js";

const COUNTDOWN_TICK_MS = 500;
/** A hidden tab's timers are slow, so the countdown runs on a little to be sure of showing its end. */
const COUNTDOWN_OVERRUN_MS = 2000;

/** The questions of a game with a friend: offers, seat requests, and what to do about a player who left. */
export class Prompts {
  #choseToWait = false;
  #lastQuestion = "";
  #session;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    session.watch(() => this.#update(), signal);
    every(COUNTDOWN_TICK_MS, () => this.#countDown(), signal);
  }

  /**
   * The most pressing one.
   * @returns {Note | null}
   */
  note() {
    const session = this.#session;
    if (!session.me) return lostSeatNote(session);
    return seatRequestNote(session) ?? offerNote(session) ?? this.#claimNote(otherMark(session.me));
  }

  #countDown() {
    const { msUntilClaim } = this.#session;
    if (msUntilClaim < Infinity && msUntilClaim > -COUNTDOWN_OVERRUN_MS) this.#session.notify();
  }

  #update() {
    const { me } = this.#session;
    if (!me) return;
    if (!this.#hasLeft(otherMark(me))) this.#choseToWait = false;
    const note = this.note();
    const asked = note?.actions ? note.text : "";
    if (asked && asked !== this.#lastQuestion) playCue("message");
    this.#lastQuestion = asked;
  }

  /** @param {Mark} opponent */
  #hasLeft(opponent) {
    return this.#session.isOffline(opponent) && this.#session.msUntilClaim < Infinity;
  }

  /**
   * @param {Mark} opponent
   * @returns {Note | null}
   */
  #claimNote(opponent) {
    const session = this.#session;
    if (!this.#hasLeft(opponent) || this.#choseToWait) return null;
    const name = seatName(session.game, opponent);
    const count = Math.ceil(session.msUntilClaim / 1000);
    if (count > 0) return session.game.round.result ? null : { text: t("claim.soon", { name, count }), silent: true };
    return question({
      id: "claim",
      text: t("claim.now", { name }),
      no: t("claim.wait"),
      yes: t("claim.claim"),
      answer: (claims) => (claims ? session.send({ type: "claim", turn: session.turn }) : this.#keepWaiting()),
    });
  }

  #keepWaiting() {
    this.#choseToWait = true;
    this.#session.notify();
  }
}
