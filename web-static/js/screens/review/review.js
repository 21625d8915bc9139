/** @import { Mark, MoveSequence, Variant } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { ShowScreen } from "../types.js" */
import { t } from "../../core/i18n.js";
import { setTitle } from "../../core/site.js";
import { reviewFiles } from "../../model/game-files.js";
import { homeLink } from "../../ui/buttons.js";
import { html, toElement } from "../../ui/html.js";
import { createLanguagePicker } from "../../ui/language-picker.js";
import { createPanel } from "../../ui/panel.js";
import { openSheet } from "../../ui/sheet.js";

/**
 * @param {MoveSequence} sequence
 * @param {{me: Mark | null, given: number}} viewer
 */
export async function fetchStepper(sequence, viewer) {
  return (await reviewFiles.load()).fetchStepper(sequence, viewer);
}

/**
 * The values are not checked here: the analysis refuses any that are wrong.
 * @param {URLSearchParams} query
 * @returns {MoveSequence}
 */
function movesInLink(query) {
  // Messengers take a sentence's closing punctuation into a link.
  const variant = /^\w+/.exec(query.get("variant") ?? "")?.[0] ?? "classic";
  return {
    opener: /** @type {Mark} */ (query.get("opener") ?? "X"),
    moves: (query.get("moves") ?? "").split(",").filter(Boolean).map(Number),
    variant: /** @type {Variant} */ (variant),
  };
}

/**
 * The review that a link holds.
 * @type {ShowScreen}
 */
export function showReview(main) {
  const sequence = movesInLink(new URLSearchParams(location.search));
  const panel = createPanel("stack review-body");
  const page = html`<div class="page review">
    <div class="bar">
      ${homeLink()}
      <h1>${t("review.title")}</h1>
      ${createLanguagePicker()}
    </div>
    ${panel.element}
  </div>`;
  setTitle(t("review.title"));
  main.replaceChildren(toElement(page));
  panel.load(() => fetchStepper(sequence, { me: null, given: 0 }));
}

/**
 * Any round of a lobby, in a sheet, so that the player stays at the table. It closes when their next round begins.
 * @param {Session} session
 */
export function openReview(session) {
  const panel = createPanel("stack review-body");
  panel.load(async () => (await reviewFiles.load()).createRoundChooser(session));
  const sheet = openSheet({ title: t("review.title"), className: "wide review", content: () => panel.element });
  const openedBetweenRounds = session.game.phase !== "playing";
  session.watch(() => {
    if (openedBetweenRounds && session.isSeated && session.game.phase === "playing") sheet.close();
  }, sheet.signal);
}
