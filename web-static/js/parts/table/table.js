/** @import { RoundOutcome } from "../../model/match-progress.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Action, Bubble, Content, Note } from "../../ui/types.js" */
import { statusText } from "../../model/words.js";
import { buttons, homeLink } from "../../ui/buttons.js";
import { html, nothing, withBdi } from "../../ui/html.js";
import { progressTemplate } from "./progress.js";
import { scoreboardTemplate } from "./scoreboard.js";

/**
 * @typedef {object} TableContents
 * @property {Content} board
 * @property {Content} clock
 * @property {Content} tools the buttons in the top corner
 * @property {RoundOutcome[]} outcomes
 * @property {Bubble[]} bubbles
 * @property {Note} note
 * @property {Action[]} actions
 */

/**
 * The layout of a game in play.
 * @param {Session} session
 * @param {TableContents} contents
 */
export function tableTemplate(session, { board, clock, tools, outcomes, bubbles, note, actions }) {
  const { game, me } = session;
  const statusMark = game.round.toMove ?? (game.match.result ?? game.round.result)?.winner;
  const status = html`<span>${withBdi(statusText(game, me))}</span>`;
  const noteText = html`<span>${withBdi(note.text)}</span>`;
  return html`<div class="table">
    <div class="bar">
      ${homeLink()} ${progressTemplate(session, outcomes)}
      <div class="tools">${tools}</div>
    </div>
    ${scoreboardTemplate(session, bubbles)}
    <div class="turn">
      <p class="status" data-mark=${statusMark ?? nothing}>${status}</p>
      ${clock}
    </div>
    <div class="stage">${board}</div>
    <div class="dock">
      <p class="note" data-tone=${note.tone ?? nothing}>${noteText}</p>
      <div class="actions">${buttons(actions)}</div>
    </div>
  </div>`;
}
