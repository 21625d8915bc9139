import { codeOf } from "../core/api.js";
import { savedGame, saveGame } from "../core/games.js";
import { errorText, sentences, t } from "../core/i18n.js";
import { roundId } from "../table/words.js";
import { loadStyles } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { analyse } from "./analysis.js";
import { addToRecord, records } from "./record.js";
import { judge } from "./verdict.js";

const REASONS = ["win", "block", "fork", "blocked_fork", "centre", "corner", "trap"];
const RETRY_MS = 3000;

/** Gives hints on request and a verdict after each round. */
export class Coach {
  /** @type {{turn: number, note: Note} | null} */ #advice = null;
  #judgedTurn = -1;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    session.watch(() => this.#judgeRound());
  }

  /** The advice for the current turn, if any. */
  note() {
    return this.#advice?.turn === this.session.game.turn ? this.#advice.note : null;
  }

  async hint() {
    const { code, game } = this.session;
    try {
      const [{ next }] = await Promise.all([analyse(game.round), loadStyles("flags")]);
      if (!next || game.turn !== this.session.game.turn) return;
      const { cell, note } = next.hint;
      const value = next.cells[cell];
      const plain = { win: "trap", draw: "safe", loss: "lost" }[value];
      const reason = note && REASONS.includes(note) && (value !== "loss" || note === "block") ? note : plain;
      saveGame(code, { hinted: roundId(game.round) });
      this.#advise(game.turn, {
        text: t(`hint.${reason}`, { place: t(`place.${cell}`) }),
        flags: { [cell]: { kind: "hint", label: t("board.hint") } },
      });
    } catch (error) {
      toast(errorText(codeOf(error)));
    }
  }

  async #judgeRound() {
    const { code, game, me, signal } = this.session;
    const { round, turn, seats } = game;
    if (!round?.result || this.#judgedTurn === turn || signal.aborted) return;
    this.#judgedTurn = turn;
    const hinted = savedGame(code).hinted === roundId(round);
    let analysis;
    try {
      [analysis] = await Promise.all([analyse(round), loadStyles("flags")]);
    } catch {
      return void setTimeout(() => {
        if (this.#judgedTurn === turn) this.#judgedTurn = -1;
        this.#judgeRound();
      }, RETRY_MS);
    }
    const level = seats.X.bot ?? seats.O.bot;
    const { perfect, text, flags } = judge(round, analysis, { me, level, hinted });
    let streak = 0;
    if (me && level && round.given === 0) {
      const { winner } = round.result;
      if (savedGame(code).recorded !== roundId(round)) {
        saveGame(code, { recorded: roundId(round) });
        addToRecord(level, winner ? (winner === me ? "won" : "lost") : "drawn", perfect);
      }
      streak = records()[level]?.streak ?? 0;
    }
    const praise = streak > 1 && !flags && t("coach.streak", { n: streak });
    this.#advise(turn, { text: sentences(text, praise), tone: perfect ? "star" : undefined, flags });
  }

  /** @param {number} turn @param {Note} note */
  #advise(turn, note) {
    if (turn !== this.session.game.turn) return;
    this.#advice = { turn, note: { ...note, id: `advice-${turn}` } };
    this.session.changed();
  }
}
