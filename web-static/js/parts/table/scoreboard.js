/** @import { Mark } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Bubble } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { moodOf } from "../../model/moods.js";
import { nextToMove } from "../../model/moves.js";
import { characterOf, levelName, seatName } from "../../model/words.js";
import { face } from "../../ui/faces.js";
import { html, ifTrue, nothing, repeat } from "../../ui/html.js";
import { markIcon } from "../../ui/icons.js";

/**
 * The one thing most worth saying about a seat.
 * @param {Session} session
 * @param {Mark} mark
 */
function seatNote(session, mark) {
  const { bot, ready, left } = session.game.seats[mark];
  if (left && mark !== session.me) return "left";
  if (session.isMissing(mark)) return "offline";
  if (ready && !bot) return "ready";
  return mark === session.me ? "you" : null;
}

/**
 * @param {Session} session
 * @param {Mark} mark
 * @param {Bubble[]} bubbles
 */
function playerTemplate(session, mark, bubbles) {
  const { game } = session;
  const { bot } = game.seats[mark];
  const note = seatNote(session, mark);
  const level = bot ? levelName(bot, game.rules.variant) : "";
  const portrait = html`<span class="portrait">
    ${face(characterOf(game, mark), moodOf(session, mark))}
    <span class="badge" role="img" aria-label=${mark}>${markIcon(mark)}</span>
  </span>`;
  const details = [
    portrait,
    html`<bdi class="name" translate="no">${seatName(game, mark)}</bdi>`,
    html`<span class="tag" ?hidden=${!note && !level}>${note ? t(`seat.${note}`) : level}</span>`,
    html`<span class="wins" translate="no">${game.match.score[mark]}</span>`,
  ];
  const reactions = repeat(
    bubbles.filter((bubble) => bubble.mark === mark),
    (bubble) => bubble,
    (bubble) => html`<span class="bubble" aria-hidden="true">${bubble.symbol}</span>`,
  );
  return html`<div
    class="player ${mark}"
    data-active=${ifTrue(nextToMove(session) === mark)}
    data-winner=${ifTrue((game.match.result ?? game.round.result)?.winner === mark)}
    data-note=${note ?? nothing}
  >
    ${details}${reactions}
  </div>`;
}

/**
 * @param {Session} session
 * @param {Bubble[]} bubbles
 */
export function scoreboardTemplate(session, bubbles) {
  return html`<div class="scoreboard" role="group" aria-label=${t("score.label")}>
    ${playerTemplate(session, "X", bubbles)}
    <div class="draws">
      <span>${t("score.draws")}</span>
      <span class="wins" translate="no">${session.game.match.score.draws}</span>
    </div>
    ${playerTemplate(session, "O", bubbles)}
  </div>`;
}
