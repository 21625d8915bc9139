/** @import { RecentGame } from "../../model/recent-games.js" */
import { isolate, t } from "../../core/i18n.js";
import { otherMark } from "../../model/rounds.js";
import { dashedCode, seatName } from "../../model/words.js";
import { link } from "../../ui/buttons.js";
import { html, keyed, nothing, repeat, withBdi } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";

/** @param {RecentGame} game */
function titleOf({ state, mark }) {
  if (state.phase === "waiting") return t("recent.waiting");
  if (state.rules.opponent === "local") {
    return t("recent.versus", { name: seatName(state, "X"), other: seatName(state, "O") });
  }
  const level = state.seats[otherMark(mark)]?.bot;
  return level ? `${t("seat.computer")} · ${t(`level.${level}`)}` : isolate(seatName(state, otherMark(mark)));
}

/** @param {RecentGame} game */
function detailOf({ state: { code, phase, match }, mark }) {
  if (phase === "waiting") return dashedCode(code);
  const progress = t(phase === "matchOver" ? "recent.over" : "recent.playing");
  return `${progress} · ${match.score[mark]}–${match.score[otherMark(mark)]}`;
}

/** @param {RecentGame} game */
function rowTemplate(game) {
  const { code, rules } = game.state;
  const content = [
    icon(rules.opponent),
    html`<span><b>${withBdi(titleOf(game))}</b><small>${detailOf(game)}</small></span>`,
    game.isYourTurn ? html`<em>${t("status.yourTurn")}</em>` : nothing,
  ];
  return html`<li>${link(`l/${code}`, content)}</li>`;
}

/** @param {RecentGame[]} games */
export function recentGamesTemplate(games) {
  if (games.length === 0) return nothing;
  return html`<section class="card stack">
    <h2>${t("recent.title")}</h2>
    <ul class="recent">
      ${repeat(games, (game) => game.state.code, rowTemplate)}
    </ul>
  </section>`;
}

/** @param {RecentGame} game */
export function reminderTemplate({ state, mark }) {
  const words = html`<span>${t("status.yourTurn")} · <bdi>${seatName(state, otherMark(mark))}</bdi></span>`;
  return keyed(state.code, link(`l/${state.code}`, words, { className: "button reminder" }));
}
