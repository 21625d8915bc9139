/** @import { Mark } from "../../core/types.js" */
/** @import { PlayedMatch, RoomEvent } from "../../model/room/records.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { t } from "../../core/i18n.js";
import { resultText } from "../../model/room/record-words.js";
import { isWalkover, withPresentName } from "../../model/room/records.js";
import { playerName } from "../../model/room/room-words.js";
import { button } from "../../ui/buttons.js";
import { html, nothing, verbatim, withBdi } from "../../ui/html.js";
import { icon, markIcon } from "../../ui/icons.js";

/**
 * Who played a match and how it ended.
 * @param {RoomSession} session
 * @param {RoomEvent} event
 * @param {PlayedMatch} match
 * @param {{withMarks?: boolean}} [options] whether to show who had which mark
 */
export function matchWordsTemplate(session, { players }, match, { withMarks = false } = {}) {
  /** @param {string} id */
  function playerOf(id) {
    const row = players.find((player) => player.id === id);
    return row ? withPresentName(session, row) : session.player(id);
  }
  const [name, other] = [match.X, match.O].map((id) => playerName(playerOf(id)));
  /** @type {(mark: Mark, player: string) => unknown} */
  const side = (mark, player) =>
    html`<span role="img" aria-label=${mark}>${markIcon(mark)}</span> ${verbatim(player)} `;
  return html`<span>
    <b>${withMarks ? [side("X", name), side("O", other)] : withBdi(t("room.versus", { name, other }))}</b>
    <small>${withBdi(resultText(match, playerOf))}</small>
  </span>`;
}

/**
 * The first rows of a list that may hold thousands. A walkover has nothing to review, and so is no button.
 * @param {RoomSession} session
 * @param {object} list
 * @param {RoomEvent} list.event
 * @param {PlayedMatch[]} list.matches
 * @param {number} list.most
 * @param {() => void} list.showMore
 * @param {(match: PlayedMatch) => void} list.open
 */
export function matchListTemplate(session, { event, matches, most, showMore, open }) {
  /** @param {PlayedMatch} match */
  function rowTemplate(match) {
    const words = html`<i>${match.number}</i>${matchWordsTemplate(session, event, match)}`;
    if (isWalkover(match))
      return html`<li>
        <div class="record-row">${words}<em>${t("matches.walkover")}</em></div>
      </li>`;
    return html`<li>
      <button type="button" class="record-row" data-match=${match.number} @click=${() => open(match)}>
        ${words}<span class="hidden-visually">${t("action.review")}</span>${icon("review")}
      </button>
    </li>`;
  }
  if (matches.length === 0) return html`<p>${t("matches.none")}</p>`;
  return html`<ul class="record-rows" aria-label=${t("matches.title")}>
      ${matches.slice(0, most).map(rowTemplate)}
    </ul>
    ${matches.length > most ? button({ label: t("matches.more"), run: showMore }) : nothing}`;
}
