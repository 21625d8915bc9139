/** @import { Level, Round } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, sentences, t } from "../../core/i18n.js";
import { keepTrying } from "../../core/retry.js";
import { analyse } from "../../model/api.js";
import { addToRecord, records } from "../../model/record.js";
import { roundId } from "../../model/rounds.js";
import { savedGame, saveGame } from "../../model/saved-games.js";
import { toast } from "../../ui/notices.js";
import { hintNote } from "./hint.js";
import { judge } from "./verdict.js";

/** Gives hints on request, and a verdict after each round. */
export class Coach {
  /** @type {{turn: number, note: Note} | null} */
  #advice = null;
  #judgedTurn = -1;
  #session;
  #signal;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    this.#signal = signal;
    session.watch(() => this.#judgeFinishedRound(), signal);
  }

  /** The advice for the current turn, if any. */
  note() {
    return this.#advice?.turn === this.#session.turn ? this.#advice.note : null;
  }

  async giveHint() {
    const { code, game, turn } = this.#session;
    try {
      const { next } = await analyse(game.round);
      if (!next || !this.#isCurrent(turn)) return;
      saveGame(code, { hinted: roundId(game.round) });
      this.#advise(turn, hintNote(next));
    } catch (error) {
      toast(errorText(codeOf(error)));
    }
  }

  /** @param {number} turn */
  #isCurrent(turn) {
    return turn === this.#session.turn && !this.#signal.aborted;
  }

  async #judgeFinishedRound() {
    const { code, game, me, turn } = this.#session;
    const { round, seats } = game;
    if (!round.result || this.#judgedTurn === turn) return;
    this.#judgedTurn = turn;
    const hinted = savedGame(code).hinted === roundId(round);
    // If the server refuses the analysis for good, the round goes without a verdict.
    const analysis = await keepTrying(
      () => analyse(round),
      () => this.#isCurrent(turn),
    ).catch(() => null);
    if (!analysis) return;

    const level = seats.X.bot ?? seats.O.bot;
    const { perfect, text, flags } = judge(round, analysis, { me, level, hinted });
    const countsForRecord = me && level && round.given === 0;
    const streak = countsForRecord ? this.#recordOnce(round, level, perfect) : 0;
    const praise = streak > 1 && !flags && t("coach.streak", { n: streak });
    this.#advise(turn, { text: sentences(text, praise), tone: perfect ? "star" : undefined, flags });
  }

  /**
   * @param {Round} round
   * @param {Level} level
   * @param {boolean} perfect
   * @returns {number} the streak of perfect games against that level
   */
  #recordOnce(round, level, perfect) {
    const { code, me } = this.#session;
    if (savedGame(code).recorded !== roundId(round)) {
      saveGame(code, { recorded: roundId(round) });
      const winner = round.result?.winner;
      const decided = winner === me ? "won" : "lost";
      addToRecord(level, winner ? decided : "drawn", perfect);
    }
    return records()[level]?.streak ?? 0;
  }

  /**
   * @param {number} turn
   * @param {Note} note
   */
  #advise(turn, note) {
    if (!this.#isCurrent(turn)) return;
    this.#advice = { turn, note: { ...note, id: `advice-${turn}` } };
    this.#session.notify();
  }
}
