import { t } from "../../core/i18n.js";
import { progressOf, streakOn } from "../../model/puzzles/progress.js";
import { today } from "../../model/puzzles/streak.js";
import { link } from "../../ui/buttons.js";
import { html, ifTrue, nothing } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";

/** @param {number} day */
export function streakTemplate(day) {
  const n = streakOn(day);
  if (n === 0) return nothing;
  const label = t("daily.streak", { n });
  return html`<span class="streak" role="img" aria-label=${label} title=${label}>${icon("flame")}${n}</span>`;
}

/** The home page's way to today's puzzles. */
export function tileTemplate() {
  const { day } = today();
  const solved = progressOf("daily", day).map(({ isSolved }) => isSolved);
  const ticks = solved.map((isSolved) => html`<i data-solved=${ifTrue(isSolved)}>${icon("tick")}</i>`);
  const content = html`${icon("puzzle")}<b>${t("daily.title")}</b>${streakTemplate(day)}
    <span class="ticks" role="img" aria-label=${t("daily.solved", { n: solved.filter(Boolean).length })}
      >${ticks}</span
    >`;
  return link("daily", content, { className: "button daily-tile" });
}
