import { records } from "../coach/record.js";
import { codeOf, request } from "../core/api.js";
import { savedGames, saveGame } from "../core/games.js";
import { t } from "../core/i18n.js";
import { other, seatName } from "../table/words.js";
import { link } from "../ui/controls.js";
import { bdi, fill, h, loadStyles, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { LEVELS } from "./options.js";

const SHOWN_GAMES = 8;

/**
 * This browser's recent games and its record. The list may be out of sight, so a waiting friend also takes the headline.
 * @param {HTMLElement} parent @param {HTMLElement} headline @param {AbortSignal} signal
 */
export async function showHistory(parent, headline, signal) {
  await loadStyles("history");
  const recent = h("section", { class: "card stack", hidden: true });
  fill(parent, recent, recordTable());

  async function refresh() {
    if (document.hidden) return;
    const games = await recentGames();
    recent.hidden = games.length === 0;
    refill(recent, games.map(({ state }) => state.code + state.version).join(), () => [
      h("h2", {}, t("recent.title")),
      h("ul", { class: "recent" }, ...games.map(gameRow)),
    ]);
    const urgent = games.find((game) => isYourTurn(game) && game.state.rules.opponent === "friend");
    refill(headline, urgent?.state.code ?? "", () => [urgent ? reminder(urgent) : t("app.tagline")]);
  }
  document.addEventListener("visibilitychange", refresh, { signal });
  await refresh();
}

/** @typedef {{state: State, marks: Mark[]}} Recent */

async function recentGames() {
  const seated = Object.entries(savedGames())
    .filter(([, game]) => game.marks?.length)
    .sort(([, a], [, b]) => (b.visited ?? 0) - (a.visited ?? 0))
    .slice(0, SHOWN_GAMES);
  const games = await Promise.all(
    seated.map(async ([code, { marks = [] }]) => {
      try {
        return [/** @type {Recent} */ ({ state: await request(`lobbies/${code}`), marks })];
      } catch (error) {
        if (codeOf(error) === "lobby_not_found") saveGame(code, null);
        return [];
      }
    }),
  );
  return games.flat().sort((a, b) => +isYourTurn(b) - +isYourTurn(a));
}

/** @param {Recent} game */
const isYourTurn = ({ state, marks }) => state.rules.opponent !== "local" && state.round?.toMove === marks[0];

/** @param {Recent} game */
function reminder({ state, marks }) {
  const words = h("span", {}, `${t("status.yourTurn")} · `, bdi(seatName(state, other(marks[0]))));
  return link(`l/${state.code}`, { class: "button reminder" }, words);
}

/** @param {Recent} game */
function gameRow(game) {
  const { state } = game;
  const { seats, match, rules, phase } = state;
  const [mine, theirs] = [game.marks[0], other(game.marks[0])];
  const level = seats[theirs]?.bot;
  let title;
  if (phase === "waiting") title = t("recent.waiting");
  else if (rules.opponent === "local")
    title = t("recent.versus", { name: seatName(state, "X"), other: seatName(state, "O") });
  else title = level ? `${t("seat.computer")} · ${t(`level.${level}`)}` : bdi(seatName(state, theirs));
  const progress = t(phase === "matchOver" ? "recent.over" : "recent.playing");
  const detail =
    phase === "waiting"
      ? state.code.replace(/.{4}/, "$&-")
      : `${progress} · ${match.score[mine]}–${match.score[theirs]}`;
  const row = link(
    `l/${state.code}`,
    {},
    icon(rules.opponent),
    h("span", {}, h("b", {}, title), h("small", {}, detail)),
    isYourTurn(game) && h("em", {}, t("status.yourTurn")),
  );
  return h("li", {}, row);
}

function recordTable() {
  const rows = LEVELS.flatMap((level) => {
    const record = records()[level];
    if (!record) return [];
    const streak = h("td", {}, `${record.streak} `, h("small", {}, t("record.best", { n: record.best })));
    const counts = [record.won, record.drawn, record.lost].map((count) => h("td", {}, `${count}`));
    return h("tr", {}, h("th", { scope: "row" }, t(`level.${level}`)), ...counts, streak);
  });
  if (rows.length === 0) return null;
  const columns = ["won", "drawn", "lost", "streak"].map((name) => h("th", { scope: "col" }, t(`record.${name}`)));
  return h(
    "section",
    { class: "card stack" },
    h("h2", { id: "record-title" }, t("record.title")),
    h(
      "table",
      { class: "record", "aria-labelledby": "record-title" },
      h("thead", {}, h("tr", {}, h("td"), ...columns)),
      h("tbody", {}, ...rows),
    ),
  );
}
