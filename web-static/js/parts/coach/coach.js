/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { keepTrying, pause } from "../../core/retry.js";
import { VARIANTS } from "../../games/variants.js";
import { analyse, solveAhead } from "../../model/analysis.js";
import { judge } from "../../model/mistakes.js";
import { recordPerfectRound } from "../../model/recording.js";
import { roundId, positionKey } from "../../model/rounds.js";
import { savedGame, saveGame } from "../../model/saved-games.js";
import { toast } from "../../ui/notices.js";
import { hintFor } from "./hint.js";

import { verdictNote } from "./verdict.js";

/** How long a winning line is shown before the verdict appears. */
const CHEER_MS = 1600;

/** Gives hints on request, and a verdict after each round of a game whose moves can be judged. */
export class Coach {
  /** @type {{position: string, note: Note} | null} */
  #advice = null;
  #judgedPosition = "";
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
    return this.#advice?.position === positionKey(this.#session.state) ? this.#advice.note : null;
  }

  async giveHint() {
    const { code, game } = this.#session;
    const position = positionKey(game);
    try {
      const hint = await hintFor(game.round);
      if (!hint || !this.#isCurrent(position)) return;
      saveGame(code, { hinted: roundId(game.round) });
      this.#advise(position, hint);
    } catch (error) {
      toast(errorText(codeOf(error)));
    }
  }

  /** @param {string} position */
  #isCurrent(position) {
    return position === positionKey(this.#session.state) && !this.#signal.aborted;
  }

  async #judgeFinishedRound() {
    const { code, game, me, earlierState } = this.#session;
    const position = positionKey(game);
    const { round } = game;
    if (!round.result || this.#judgedPosition === position) return;
    this.#judgedPosition = position;

    if (VARIANTS[round.variant].judgedBy === "estimates") return;
    const hinted = savedGame(code).hinted === roundId(round);
    const wasJustWon = round.result.reason === "line" && earlierState?.phase === "playing";
    const cheer = wasJustWon ? pause(CHEER_MS) : null;
    // If the server refuses the analysis for good, the round goes without a verdict.
    const analysis = await keepTrying(
      () => analyse(round),
      () => this.#isCurrent(position),
    ).catch(() => null);
    if (!analysis) return;

    const verdict = judge(round, analysis, { me, hinted });
    const streak = verdict.grade === "perfect" ? recordPerfectRound(game) : 0;
    await cheer;
    const note = verdictNote(game, me, analysis, verdict);
    this.#advise(position, streak > 1 && !note.flags ? { ...note, more: t("coach.streak", { n: streak }) } : note);
  }

  /**
   * @param {string} position
   * @param {Note} note
   */
  #advise(position, note) {
    if (!this.#isCurrent(position)) return;
    this.#advice = { position, note: { ...note, id: `advice-${position}` } };
    this.#session.notify();
  }
}
