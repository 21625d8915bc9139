/** @import { Mark, State } from "../../core/types.js" */
/** @import { ListedGame } from "../../model/game-list.js" */
import { dayAndMonth, dotted, isolate, t } from "../../core/i18n.js";
import { gamePath, isOnDevice } from "../../model/device/copies.js";
import { otherMark, owesMove } from "../../model/rounds.js";
import { characterOf, dashedCode, levelName, seatName, tallyText } from "../../model/words.js";
import { button, link } from "../../ui/buttons.js";
import { face } from "../../ui/faces.js";
import { html, nothing, repeat, withBdi } from "../../ui/html.js";
import { boardPicture } from "../../ui/board-picture.js";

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
  return t(owesMove(state, mark) ? "status.yourTurn" : "recent.awaited");
}

/**
 * The board with the opponent's face at its corner, or the player's own face while they wait for one.
 * @param {ListedGame} game
 */
function pictureOf({ state, mark }) {
  const { round } = state;
  if (!round) return face(characterOf(state, mark));
  const board = boardPicture({ ...round, lastMove: round.moves[round.moves.length - 1] ?? null });
  return html`<i class="game-thumb" dir="ltr">${board}${face(characterOf(state, otherMark(mark)))}</i>`;
}

/**
 * The games in which a friend is waiting, for the top of the page.
 * @param {ListedGame[]} games
 * @param {boolean} settling
 */
export function awaitedTemplate(games, settling) {
  /** @param {ListedGame} game */
  function card(game) {
    const words = html`<span
      ><b>${withBdi(titleOf(game))}</b><em>${promptOf(game)}</em
      ><small>${tallyText(game.state, game.mark, { isBrief: true })}</small></span
    >`;
    return html`<li>${link(`l/${game.state.code}`, [pictureOf(game), words], { settling })}</li>`;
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
    const call = game.needsYou || isYourTurn ? html`<em>${promptOf(game)}</em>` : nothing;
    const words = html`<span>
      <span class="opponent"><b>${withBdi(titleOf(game))}</b> ${call}</span>
      <small>${withBdi(progressOf(game))}</small>
      <small>${tallyText(game.state, game.mark)}</small>
      <small
        >${dotted(t(`variant.${rules.variant}`), dayAndMonth(game.visited), isOnDevice(code) && t("device.here"))}</small
      >
    </span>`;
    const label = t("recent.remove", { name: titleOf(game) });
    return html`<li>
      ${link(gamePath(code), [pictureOf(game), words], { settling })}
      ${button({ label, icon: "close", style: "round", settling, run: () => remove(code) })}
    </li>`;
  }
  return html`<ul class="recent">
    ${repeat(games, (game) => game.state.code, row)}
  </ul>`;
}
