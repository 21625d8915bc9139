import { fetchRounds } from "../core/api.js";
import { t } from "../core/i18n.js";
import { bdi, h, refill, set } from "../ui/dom.js";
import { glyph, icon } from "../ui/icons.js";
import { roundId, roundLabel, seatName } from "./words.js";

/** @param {Session} session */
export function createScoreboard(session) {
  /** @param {Mark} mark */
  function player(mark) {
    const [name, tag, wins] = ["name", "tag", "wins"].map((part) => h("span", { class: part }));
    const badge = h("span", { class: "badge", role: "img", "aria-label": mark }, glyph(mark));
    const element = h("div", { class: `player ${mark}` }, badge, name, tag, wins);
    function draw() {
      const { game, me } = session;
      const { bot, ready } = game.seats[mark];
      const note = session.isOffline(mark) ? "offline" : ready && !bot ? "ready" : mark === me && "you";
      set(element, { "data-active": game.round.toMove === mark, "data-note": note });
      refill(name, seatName(game, mark), () => [bdi(seatName(game, mark))]);
      refill(tag, note ? t(`seat.${note}`) : bot ? t(`level.${bot}`) : "");
      refill(wins, `${game.match.score[mark]}`);
    }
    return { element, draw };
  }
  const players = { X: player("X"), O: player("O") };
  const draws = h("span", { class: "wins" });
  const middle = h("div", { class: "draws" }, h("span", { class: "name" }, t("score.draws")), draws);
  const group = { class: "scoreboard", role: "group", "aria-label": t("score.label") };
  return {
    element: h("div", group, players.X.element, middle, players.O.element),
    draw() {
      players.X.draw();
      players.O.draw();
      refill(draws, `${session.game.match.score.draws}`);
    },
    /** Shows a reaction on a player's card for a moment. @param {Mark} mark @param {string} symbol */
    pop(mark, symbol) {
      const bubble = h("span", { class: "bubble", "aria-hidden": true }, symbol);
      players[mark].element.append(bubble);
      setTimeout(() => bubble.remove(), 3000);
    },
  };
}

/** The round's number, a pip for each round of the match, and the watchers. @param {Session} session */
export function createProgress(session) {
  const [title, pips, watchers] = [h("h1"), h("span", { class: "pips", "aria-hidden": true }), h("span")];
  /** @type {Map<string, string>} */
  const outcomes = new Map();
  /** @param {Round} round */
  const learn = (round) => round.result && outcomes.set(roundId(round), round.result.winner ?? "drawn");
  let askedIn = "";

  function draw() {
    const { game, presence } = session;
    const { round, rules } = game;
    learn(round);
    const extra = round.number - rules.bestOf;
    const length = rules.bestOf && rules.bestOf + (extra > 0 ? extra + (extra % 2) : 0);
    const kinds = Array.from(
      { length },
      (_, index) => outcomes.get(`${round.match}.${index + 1}`) ?? (index + 1 === round.number ? "now" : ""),
    );
    if (kinds.slice(0, round.number).includes("") && askedIn !== roundId(round)) {
      askedIn = roundId(round);
      fetchRounds(session.code).then(
        (rounds) => (rounds.forEach(learn), draw()),
        () => (askedIn = ""),
      );
    }
    refill(title, roundLabel(game));
    refill(pips, kinds.join(), () => kinds.map((kind) => h("i", { class: kind })));
    const count = presence?.watchers ?? 0;
    const label = t("score.watchers", { count });
    refill(watchers, label, () => [
      count > 0 &&
        h("span", { class: "watchers", role: "img", "aria-label": label, title: label }, icon("eye"), `${count}`),
    ]);
  }
  return { element: h("div", { class: "progress" }, title, h("div", {}, pips, watchers)), draw };
}
