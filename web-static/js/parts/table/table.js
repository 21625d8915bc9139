/** @import { RoundOutcome } from "../../model/match-progress.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Bubble, Content, Note } from "../../ui/types.js" */
import { sentences, t } from "../../core/i18n.js";
import { nextToMove } from "../../model/moves.js";
import { canWait } from "../../model/rounds.js";
import { statusText } from "../../model/words.js";
import { html, ifTrue, nothing, withBdi } from "../../ui/html.js";
import { progressTemplate } from "./progress.js";
import { scoreboardTemplate } from "./scoreboard.js";

/**
 * @typedef {object} TableContents
 * @property {Content} exit the control in the other top corner
 * @property {Content} board
 * @property {Content} clock
 * @property {Content} suggestion
 * @property {Content} tools the buttons in the top corner
 * @property {RoundOutcome[]} outcomes
 * @property {Bubble[]} bubbles
 * @property {Note} note
 * @property {Content} actions
 */

/**
 * Whose turn it is or how it ended, and the mark in whose colour to say so.
 * @param {Session} session
 */
function statusOf(session) {
  const { game, me, outbox } = session;
  if (session.isPaused) return { words: t("status.paused"), mark: nothing };
  const toMove = nextToMove(session);
  const unconfirmed = (outbox.has("resign") && t("status.resigning")) || (outbox.has("leave") && t("app.sending"));
  const text = unconfirmed || statusText(game, me, toMove);
  return { words: withBdi(text), mark: toMove ?? (game.match.result ?? game.round.result)?.winner ?? nothing };
}

/** @param {Note} note */
function noteTemplate({ text, more, tone }) {
  const words = [html`<span>${withBdi(text)}</span>`, more ? html` <small>${withBdi(more)}</small>` : nothing];
  return html`<p class="note" data-tone=${tone ?? nothing} data-focus-home=${ifTrue(tone === "ask")}>${words}</p>`;
}

/**
 * The layout of a game in play.
 * @param {Session} session
 * @param {TableContents} contents
 */
export function tableTemplate(session, { exit, board, clock, suggestion, tools, outcomes, bubbles, note, actions }) {
  const status = statusOf(session);
  const isQuestion = note.tone === "ask";
  return html`<div class="table">
    <div class="bar">
      ${exit} ${progressTemplate(session, outcomes)}
      <div class="tools">${tools}</div>
    </div>
    ${scoreboardTemplate(session, bubbles)}
    <div class="turn">
      <p class="status" data-mark=${status.mark} data-focus-home=${ifTrue(!isQuestion)}><span>${status.words}</span></p>
      ${clock} ${suggestion}
    </div>
    <div class="stage">${board}</div>
    <div class="dock">
      ${noteTemplate(note)}
      <div class="actions">${actions}</div>
    </div>
  </div>`;
}

/**
 * The table in brief, for a sheet that covers it: the turn, the clock and any question.
 * @param {Session} session
 * @param {{clock: Content, question: Note | null, answers: Content}} contents
 */
export function bannerTemplate(session, { clock, question, answers }) {
  const { round, rules } = session.game;
  const status = statusOf(session);
  const canMissSomething = rules.opponent === "friend" || !canWait(session.game);
  return html`<div class="banner" data-quiet=${ifTrue(round.result && !question)} ?hidden=${!canMissSomething}>
    <div class="row"><b data-mark=${status.mark}>${status.words}</b>${clock}</div>
    <div class="stack" ?hidden=${!question}>
      <p>${withBdi(sentences(question?.text, question?.more))}</p>
      <div class="row">${answers}</div>
    </div>
  </div>`;
}
