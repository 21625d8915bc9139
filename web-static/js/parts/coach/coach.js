/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { keepTrying, pause } from "../../core/retry.js";
import { analyse } from "../../model/api.js";
import { judge } from "../../model/mistakes.js";
import { roundId } from "../../model/rounds.js";
import { savedGame, saveGame } from "../../model/saved-games.js";
import { toast } from "../../ui/notices.js";
import { hintNote } from "./hint.js";
import { recordPerfectRound, recordRound } from "./recording.js";
import { verdictNote } from "./verdict.js";

/** How long a winning line has the board to itself. */
const CHEER_MS = 1600;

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
    const { code, game, me, turn, earlierTurn } = this.#session;
    const { round } = game;
    if (!round.result || this.#judgedTurn === turn) return;
    this.#judgedTurn = turn;
    recordRound(game, me);
    const hinted = savedGame(code).hinted === roundId(round);
    const wasJustWon = round.result.reason === "line" && earlierTurn?.phase === "playing";
    const cheer = wasJustWon ? pause(CHEER_MS) : null;
    // If the server refuses the analysis for good, the round goes without a verdict.
    const analysis = await keepTrying(
      () => analyse(round),
      () => this.#isCurrent(turn),
    ).catch(() => null);
    if (!analysis) return;

    const verdict = judge(round, analysis, { me, hinted });
    const streak = verdict.grade === "perfect" ? recordPerfectRound(game) : 0;
    await cheer;
    const note = verdictNote(game, me, analysis, verdict);
    this.#advise(turn, streak > 1 && !note.flags ? { ...note, more: t("coach.streak", { n: streak }) } : note);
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
