/** @import { Mark, State } from "../../core/types.js" */
/** @import { ListedGame } from "../../model/game-list.js" */
import { dayAndMonth, dotted, isolate, t } from "../../core/i18n.js";
import { gamePath, isOnDevice } from "../../model/device/copies.js";
import { otherMark } from "../../model/rounds.js";
import { characterOf, dashedCode, levelName, seatName } from "../../model/words.js";
import { button, link } from "../../ui/buttons.js";
import { face } from "../../ui/faces.js";
import { html, nothing, repeat, withBdi } from "../../ui/html.js";

/** @param {ListedGame} game */
function titleOf({ state, mark }) {
  if (state.phase === "waiting") return t("recent.waiting");
  if (state.rules.opponent === "local") {
    return t("recent.versus", { name: seatName(state, "X"), other: seatName(state, "O") });
  }
  const level = state.seats[otherMark(mark)]?.bot;
  return level
    ? dotted(t("seat.computer"), levelName(level, state.rules.variant))
    : isolate(seatName(state, otherMark(mark)));
}

/**
 * @param {State} state
 * @param {Mark} first whose wins come first
 */
function scoreOf({ match: { score } }, first) {
  return `${score[first]}–${score[otherMark(first)]}`;
}

/**
 * A claimed match has no score, since that may favour the player who left.
 * @param {ListedGame} game
 */
function progressOf({ state, mark }) {
  const { result } = state.match;
  if (state.phase === "waiting") return isolate(dashedCode(state.code));
  if (!result) return dotted(t("recent.playing"), scoreOf(state, mark));
  if (!result.winner) return dotted(t("recent.level"), scoreOf(state, mark));
  const isMine = result.winner === mark && state.rules.opponent !== "local";
  const outcome = isMine ? t("recent.won.you") : t("recent.won", { name: seatName(state, result.winner) });
  return dotted(outcome, result.reason === "abandoned" ? t("recent.forfeit") : scoreOf(state, result.winner));
}

/** @param {ListedGame} game */
export function promptOf({ state, mark }) {
  return t(state.round?.toMove === mark ? "status.yourTurn" : "recent.awaited");
}

/** @param {ListedGame} game */
function faceOf({ state, mark }) {
  const shown = state.phase === "waiting" ? mark : otherMark(mark);
  return face(characterOf(state, shown));
}

/**
 * The games in which a friend is waiting, for the top of the page.
 * @param {ListedGame[]} games
 * @param {boolean} settling
 */
export function awaitedTemplate(games, settling) {
  /** @param {ListedGame} game */
  function card(game) {
    const words = html`<span><b>${promptOf(game)}</b><small>${withBdi(titleOf(game))}</small></span>`;
    return html`<li>${link(`l/${game.state.code}`, [faceOf(game), words], { settling })}</li>`;
  }
  return html`<ul class="calls" aria-label=${t("recent.calls")}>
    ${repeat(games, (game) => game.state.code, card)}
  </ul>`;
}

/**
 * @param {ListedGame[]} games
 * @param {{remove: (code: string) => void, settling: boolean}} options
 */
export function gameRowsTemplate(games, { remove, settling }) {
  /** @param {ListedGame} game */
  function row(game) {
    const { code, rules, round } = game.state;
    const isYourTurn = rules.opponent !== "local" && round?.toMove === game.mark;
    const words = html`<span>
      <b>${withBdi(titleOf(game))}</b>
      <small>${withBdi(progressOf(game))}</small>
      <small
        >${dotted(t(`variant.${rules.variant}`), dayAndMonth(game.visited), isOnDevice(code) && t("device.here"))}</small
      >
    </span>`;
    const call = game.needsYou || isYourTurn ? html`<em>${promptOf(game)}</em>` : nothing;
    const label = t("recent.remove", { name: titleOf(game) });
    return html`<li>
      ${link(gamePath(code), [faceOf(game), words, call], { settling })}
      ${button({ label, icon: "close", style: "round", settling, run: () => remove(code) })}
    </li>`;
  }
  return html`<ul class="recent">
    ${repeat(games, (game) => game.state.code, row)}
  </ul>`;
}
