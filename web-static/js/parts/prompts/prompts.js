/** @import { Mark } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { every } from "../../core/lifetime.js";
import { claim, hasOpponentGone, msUntilClaimIsOffered } from "../../model/turn-commands.js";
import { canWait, isSlow, otherMark } from "../../model/rounds.js";
import { seatName } from "../../model/words.js";
import { playCue } from "../../ui/cues.js";
import { offerQuestion, proposalNote, question, seatQuestion } from "./questions.js";

const COUNTDOWN_TICK_MS = 500;
/** An opponent who is still seeing their last result isn't worth announcing. */
const USUAL_DELAY_MS = 4000;

/** The questions of a game with a friend: offers, proposals, seat requests, and what to do about a player who left. */
export class Prompts {
  #choseToWait = false;
  #lastQuestion = "";
  #secondsShown = Infinity;
  #shownAt = performance.now();
  #session;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    session.watch(() => this.#update(), signal);
    every(COUNTDOWN_TICK_MS, () => this.#countdown() !== this.#secondsShown && session.notify(), signal);
  }

  /**
   * The most pressing thing that waits for this player's answer.
   * @returns {Note | null}
   */
  question() {
    const session = this.#session;
    if (!session.me) return null;
    const proposal = session.game.proposal?.by === session.me ? null : proposalNote(session);
    return seatQuestion(session) ?? offerQuestion(session) ?? proposal ?? this.#claimQuestion(otherMark(session.me));
  }

  /**
   * That the friend is away, or hasn't answered yet.
   * @returns {Note | null}
   */
  news() {
    const session = this.#session;
    const { game, me, turn } = session;
    if (!me || hasOpponentGone(session)) return null;
    if (game.proposal) return proposalNote(session);
    const ownOffer = game.offer?.by === me ? t(`offer.${game.offer.what}.sent`) : "";
    const absence = this.#absenceText(otherMark(me));
    const isLate = session.msUntilNoShow < Infinity && performance.now() - this.#shownAt > USUAL_DELAY_MS;
    if (absence) return { text: absence, more: ownOffer, id: "late", silent: !isLate };
    return ownOffer ? { id: `${ownOffer}-${turn}`, text: ownOffer } : null;
  }

  #secondsUntilClaim() {
    return Math.max(0, Math.ceil(msUntilClaimIsOffered(this.#session) / 1000));
  }

  /** The seconds that the note counts: until a no-show, or else until a claim. */
  #countdown() {
    return Math.min(Math.ceil(this.#session.msUntilNoShow / 1000), this.#secondsUntilClaim());
  }

  #update() {
    const { game, me } = this.#session;
    if (!me) return;
    this.#secondsShown = this.#countdown();
    const isBack = isSlow(game) ? this.#secondsUntilClaim() > 0 : !this.#session.isOffline(otherMark(me));
    if (isBack) this.#choseToWait = false;
    const asked = this.question()?.text ?? "";
    if (asked && asked !== this.#lastQuestion) playCue("message");
    this.#lastQuestion = asked;
  }

  /** @param {Mark} friend */
  #absenceText(friend) {
    const { game } = this.#session;
    // Between rounds the coach's note is shown instead, until this player has asked for the next.
    const isWaiting = !game.round.result || game.seats[otherMark(friend)].ready;
    if (!this.#session.isOffline(friend) || !isWaiting) return "";
    const name = seatName(game, friend);
    if (isSlow(game)) return game.round.toMove === otherMark(friend) ? "" : t("slow.later", { name });
    const count = this.#countdown();
    if (this.#session.msUntilNoShow < Infinity) return t("claim.noShow", { name, count });
    if (canWait(game)) return t("claim.never", { name });
    return count > 0 && count < Infinity ? t("claim.soon", { name, count }) : t("say.offline", { name });
  }

  /**
   * @param {Mark} friend
   * @returns {Note | null}
   */
  #claimQuestion(friend) {
    const session = this.#session;
    if (this.#secondsUntilClaim() > 0 || this.#choseToWait) return null;
    return question(session, {
      id: "claim",
      text: t(isSlow(session.game) ? "claim.slow" : "claim.now", { name: seatName(session.game, friend) }),
      no: t("claim.wait"),
      yes: t("claim.claim"),
      answer: (claims) => (claims ? claim(session) : this.#keepWaiting()),
    });
  }

  #keepWaiting() {
    this.#choseToWait = true;
    this.#session.notify();
  }
}
