// How a day's puzzles went, on screen and as text to send. Neither says anything about a position or a move.
/** @import { PuzzleSet } from "../../model/puzzles/puzzle-set.js" */
/** @import { Progress } from "../../model/puzzles/types.js" */
import { dayAndMonth, dotted, language, t } from "../../core/i18n.js";
import { site } from "../../core/site.js";
import { animalOf, ownName } from "../../model/names.js";
import { PUZZLE_GAMES, streakOn } from "../../model/puzzles/progress.js";
import { noonOf } from "../../model/puzzles/streak.js";
import { face } from "../../ui/faces.js";
import { html } from "../../ui/html.js";
import { shareBase, shareMessage } from "../../ui/share.js";

const MOST_MISSES_SHARED = 5;

/** @param {Progress} progress */
function symbolsOf({ misses, hints }) {
  return `${"🟧".repeat(Math.min(misses, MOST_MISSES_SHARED))}${"💡".repeat(hints.length)}🟩`;
}

/** @param {Progress} progress */
function wordsOf({ misses, hints }) {
  const help = [
    misses > 0 && t("puzzle.misses", { n: misses }),
    hints.length > 0 && t("puzzle.hints", { n: hints.length }),
  ];
  return dotted(...help) || t("puzzle.firstTry");
}

/** @param {PuzzleSet} set */
function shareText({ day, progress }) {
  return [
    dotted(site.name, t("daily.title"), dayAndMonth(noonOf(day))),
    ...progress.map((each, index) => `${symbolsOf(each)} ${t(`variant.${PUZZLE_GAMES[index]}`)}`),
    `🔥 ${t("daily.streak", { n: streakOn(day) })}`,
    `${shareBase()}daily${language === "en" ? "" : `?lang=${language}`}`,
  ].join("\n");
}

/** @param {PuzzleSet} set */
export function resultTemplate(set) {
  const rows = set.progress.map(
    (each, index) => html`<li><b>${t(`variant.${PUZZLE_GAMES[index]}`)}</b><span>${wordsOf(each)}</span></li>`,
  );
  return html`<div class="card puzzle-result">
    ${face(animalOf(ownName()), "happy")}
    <h2>${t("daily.streak", { n: streakOn(set.day) })}</h2>
    <ul>
      ${rows}
    </ul>
  </div>`;
}

/** @param {PuzzleSet} set */
export function shareResult(set) {
  return shareMessage({ text: shareText(set) }, t("puzzle.copied"));
}
