/** @import { LiveBoard } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { dotted, t } from "../../core/i18n.js";
import { pairingText, playerName } from "../../model/room/room-words.js";
import { MARKS, otherMark } from "../../model/rounds.js";
import { timeoutText } from "../../model/words.js";
import { html, ifTrue, nothing, verbatim, withBdi } from "../../ui/html.js";
import { boardPicture } from "../../ui/board-picture.js";

/**
 * Why a round ended, where the board doesn't show it.
 * @param {RoomSession} session
 * @param {LiveBoard} live
 */
function endingText(session, live) {
  const { result, lastMove, score } = live;
  if (!result || result.reason === "line" || result.reason === "full") return "";
  const { winner, reason } = result;
  const neverBegan = reason === "abandoned" && lastMove === null && score.X + score.O + score.draws <= 1;
  // "Stop now" calls off matches whose players have come.
  if (!winner && neverBegan && !session.room.ending) return t("room.nobodyCame");
  if (!winner) return t(reason === "abandoned" ? "status.calledOff" : `reason.${reason}`);
  const loser = session.player(live[otherMark(winner)]);
  if (loser?.removed) return t("reason.removed");
  if (reason === "timeout") return timeoutText(session.room.rules);
  return t(neverBegan ? "reason.noShow" : `reason.${reason}`, { name: playerName(loser) });
}

/**
 * A table with its players, for the projector.
 * @param {RoomSession} session
 * @param {LiveBoard} live
 */
export function miniBoardTemplate(session, live) {
  const { toMove, result, score } = live;
  const { bestOf } = session.room.rules;
  const isTiebreak = score.X + score.O + score.draws + (result ? 0 : 1) > bestOf;
  const isMatch = bestOf > 1 || isTiebreak;
  const tiebreak = isTiebreak && dotted(t("score.tiebreak"), t("variant.vanishing"));
  const caption = endingText(session, live) || (live.lastMove === null && tiebreak);
  const [x, o] = MARKS.map(
    (mark) =>
      html`<span class="side ${mark}" data-active=${ifTrue((toMove ?? result?.winner) === mark)}>
        ${verbatim(playerName(session.player(live[mark])))}${isMatch ? html`<b>${score[mark]}</b>` : nothing}
      </span>`,
  );
  const turn = toMove && t("status.turn", { name: playerName(session.player(live[toMove])) });
  const label = dotted(pairingText(session, live), tiebreak, endingText(session, live), turn);
  return html`<div class="mini-board" role="img" aria-label=${label}>
    ${isTiebreak ? html`<small class="tiebreak">${t("score.tiebreak")}</small>` : nothing} ${x}${boardPicture(live)}${o}
    ${caption ? html`<p class="ending">${withBdi(caption)}</p>` : nothing}
  </div>`;
}
