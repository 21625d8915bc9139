import { sentences, t } from "../core/i18n.js";
import { isMistake } from "./analysis.js";

/** What would have been better than a move, in words and as a square. @param {Analysis} analysis @param {number} index */
export function betterMove({ moves, positions }, index) {
  const cell = positions[index].next?.hint.cell ?? moves[index].best[0];
  return { cell, text: t(`coach.better.${moves[index].before}`, { place: t(`place.${cell}`) }) };
}

/**
 * Judges a finished round for one viewer.
 * @param {Round} round @param {Analysis} analysis
 * @param {{me: Mark | null, level: Level | null, hinted: boolean}} viewer
 * @returns {{perfect: boolean, text: string, flags?: Record<number, Flag>}}
 */
export function judge(round, analysis, { me, level, hinted }) {
  const mistakes = [...analysis.moves.keys()].filter(
    (index) => index >= round.given && isMistake(analysis.moves[index]),
  );
  const own = mistakes.filter((index) => !me || analysis.moves[index].mark === me);
  const playedOut = ["line", "full", "limit"].includes(round.result?.reason ?? "");
  const unaided = !hinted && round.takeBacks === 0 && round.given === 0;
  const held = !!me && level === "unbeatable" && !round.result?.winner;
  const perfect = playedOut && unaided && (own.length === 0 || held);

  if (perfect && held) return { perfect, text: sentences(t("coach.perfect"), t("coach.held")) };
  const index = own.at(-1) ?? mistakes.at(-1);
  if (index === undefined) {
    if (perfect) return { perfect, text: sentences(t("coach.perfect"), t("coach.flawless")) };
    return { perfect, text: round.moves.length > round.given ? t(playedOut ? "coach.helped" : "coach.flawless") : "" };
  }
  const [{ cell, note }, better, n] = [analysis.moves[index], betterMove(analysis, index), index + 1];
  return {
    perfect,
    text: sentences(perfect && t("coach.perfect.you"), t(`coach.${note}`, { n }), better.text),
    flags: {
      [cell]: { kind: "mistake", text: `${n}`, label: t("board.mistake", { n }) },
      [better.cell]: { kind: "better", label: t("board.better") },
    },
  };
}
