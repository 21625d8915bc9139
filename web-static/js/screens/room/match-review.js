/** @import { Mark, Round } from "../../core/types.js" */
/** @import { PlayedMatch } from "../../model/room/records.js" */
import { t } from "../../core/i18n.js";
import { fetchPlayedRounds } from "../../model/room/records.js";
import { field, select } from "../../ui/fields.js";
import { html, nothing, toElement } from "../../ui/html.js";
import { createPanel } from "../../ui/panel.js";
import { fetchStepper } from "../review/review.js";

/**
 * @param {PlayedMatch} match
 * @param {Mark | null} me
 */
async function fetchRoundChooser(match, me) {
  const rounds = await fetchPlayedRounds(match);
  if (!rounds) return html`<p>${t("matches.gone")}</p>`;
  if (rounds.length === 0) return html`<p>${t("matches.noMoves")}</p>`;
  const panel = createPanel("stack");
  const show = (/** @type {Round} */ round) => panel.load(() => fetchStepper(round, { me, given: round.given }));
  const list = select({
    values: [...rounds.keys()],
    chosen: 0,
    label: (index) => t("score.round", { n: rounds[index].number }),
    change: (index) => show(rounds[index]),
  });
  show(rounds[0]);
  return [rounds.length > 1 ? toElement(field(t("review.round"), list)) : nothing, panel.element];
}

/**
 * The review of each round of a room's match.
 * @param {PlayedMatch} match
 * @param {Mark | null} me
 */
export function createMatchReview(match, me) {
  const panel = createPanel("stack review-body");
  panel.load(() => fetchRoundChooser(match, me));
  return panel.element;
}
