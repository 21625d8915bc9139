/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { keepTrying, pause } from "../../core/retry.js";
import { analyse, solveAhead } from "../../model/analysis.js";
import { judge } from "../../model/mistakes.js";
import { recordPerfectRound } from "../../model/recording.js";
import { roundId, stageOfPlay } from "../../model/rounds.js";
import { savedGame, saveGame } from "../../model/saved-games.js";
import { VARIANTS } from "../../model/variants.js";
import { toast } from "../../ui/notices.js";
import { hintFor } from "./hint.js";

import { verdictNote } from "./verdict.js";

/** How long a winning line has the board to itself. */
const CHEER_MS = 1600;

/** Gives hints on request, and after each round of a solved game a verdict. */
export class Coach {
  /** @type {{stage: string, note: Note} | null} */
  #advice = null;
  #judgedStage = "";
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
    session.watch(() => solveAhead(session.game.round.variant), signal);
  }

  /** The advice for the current position, if any. */
  note() {
    return this.#advice?.stage === stageOfPlay(this.#session.state) ? this.#advice.note : null;
  }

  async giveHint() {
    const { code, game } = this.#session;
    const stage = stageOfPlay(game);
    try {
      const hint = await hintFor(game.round);
      if (!hint || !this.#isCurrent(stage)) return;
      saveGame(code, { hinted: roundId(game.round) });
      this.#advise(stage, hint);
    } catch (error) {
      toast(errorText(codeOf(error)));
    }
  }

  /** @param {string} stage */
  #isCurrent(stage) {
    return stage === stageOfPlay(this.#session.state) && !this.#signal.aborted;
  }

  async #judgeFinishedRound() {
    const { code, game, me, earlierState } = this.#session;
    const stage = stageOfPlay(game);
    const { round } = game;
    if (!round.result || this.#judgedStage === stage) return;
    this.#judgedStage = stage;

    if (!VARIANTS[round.variant].isSolved) return;
    const hinted = savedGame(code).hinted === roundId(round);
    const wasJustWon = round.result.reason === "line" && earlierState?.phase === "playing";
    const cheer = wasJustWon ? pause(CHEER_MS) : null;
    // If the server refuses the analysis for good, the round goes without a verdict.
    const analysis = await keepTrying(
      () => analyse(round),
      () => this.#isCurrent(stage),
    ).catch(() => null);
    if (!analysis) return;

    const verdict = judge(round, analysis, { me, hinted });
    const streak = verdict.grade === "perfect" ? recordPerfectRound(game) : 0;
    await cheer;
    const note = verdictNote(game, me, analysis, verdict);
    this.#advise(stage, streak > 1 && !note.flags ? { ...note, more: t("coach.streak", { n: streak }) } : note);
  }

  /**
   * @param {string} stage
   * @param {Note} note
   */
  #advise(stage, note) {
    if (!this.#isCurrent(stage)) return;
    this.#advice = { stage, note: { ...note, id: `advice-${stage}` } };
    this.#session.notify();
  }
}
