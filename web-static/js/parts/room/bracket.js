/** @import { BracketTie } from "../../core/types.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
import { t } from "../../core/i18n.js";
import { playerCharacter } from "../../model/room/room-words.js";
import { face } from "../../ui/faces.js";
import { html, ifTrue, nothing } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";
import { nameTemplate } from "./moderation.js";

const LAST_ROUNDS = ["bracket.final", "bracket.semiFinals", "bracket.quarterFinals"];

/**
 * @param {number} index
 * @param {number} rounds
 */
function roundName(index, rounds) {
  const key = LAST_ROUNDS[rounds - 1 - index];
  return key ? t(key) : t("score.round", { n: index + 1 });
}

/**
 * @param {RoomSession} session
 * @param {BracketTie} tie
 * @param {string | null} id
 */
function placeTemplate(session, { result }, id) {
  const player = session.player(id);
  if (!player && result) return html`<span class="who vacant">–</span>`;
  if (!player) return html`<span class="who vacant" role="img" aria-label=${t("bracket.undecided")}>?</span>`;
  const hasWon = result?.winner === id;
  const wonLabel = t(result?.reason === "lot" ? "bracket.wonByLot" : "bracket.through");
  const sign = html`<span role="img" aria-label=${wonLabel} title=${wonLabel}>
    ${icon(result?.reason === "lot" ? "dice" : "tick")}
  </span>`;
  return html`<span class="who" data-own=${ifTrue(id === session.you.player)} data-lost=${ifTrue(result && !hasWon)}>
    ${face(playerCharacter(player), result && !hasWon ? "sad" : "calm")}
    ${nameTemplate(session, player)}${hasWon ? sign : nothing}
  </span>`;
}

/**
 * @param {RoomSession} session
 * @param {BracketTie} tie
 */
function tieTemplate(session, tie) {
  const remark = tie.result?.reason === "lot" ? html`<small>${t("bracket.byLot")}</small>` : nothing;
  return html`<li>${tie.players.map((id) => placeTemplate(session, tie, id))}${remark}</li>`;
}

/**
 * A knockout's rounds, side by side. Those who skip the first round are first seen in the second.
 * @param {RoomSession} session
 * @param {{from?: number, to?: number}} [shown] which rounds
 */
export function bracketTemplate(session, { from = 0, to = Infinity } = {}) {
  const { bracket = [] } = session.room;
  const rounds = bracket.map((ties, index) => {
    const played = ties.filter((tie) => index > 0 || tie.result?.reason !== "bye");
    return html`<div>
      <h2>${roundName(index, bracket.length)}</h2>
      <ol>
        ${played.map((tie) => tieTemplate(session, tie))}
      </ol>
    </div>`;
  });
  return html`<div class="bracket" role="group" aria-label=${t("bracket.title")} tabindex="0">
    ${rounds.slice(from, to)}
  </div>`;
}
