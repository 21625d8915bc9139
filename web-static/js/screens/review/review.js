/** @import { Analysis, Level, Line, Mark, Round, Variant } from "../../core/types.js" */
/** @import { LobbyOptions } from "../../model/new-lobby.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { ShowScreen } from "../types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { preferences } from "../../core/preferences.js";
import { setTitle } from "../../core/site.js";
import { fetchRounds, replay } from "../../model/api.js";
import { alias, ownName } from "../../model/names.js";
import { VARIANTS } from "../../model/variants.js";
import { boardTemplate } from "../../parts/board/board.js";
import { coachCommentary, NO_COMMENTARY } from "../../parts/review/commentary.js";
import { createPanel } from "../../parts/review/panel.js";
import { createStepper } from "../../parts/review/stepper.js";
import { homeLink } from "../../ui/buttons.js";
import { field, select } from "../../ui/fields.js";
import { html, nothing, toElement } from "../../ui/html.js";
import { createLanguagePicker } from "../../ui/language-picker.js";
import { toast } from "../../ui/notices.js";
import { openSheet } from "../../ui/sheet.js";
import { startGame } from "../start-game.js";

/**
 * Where the board shows values, they assume perfect replies.
 * @param {Variant} variant
 * @returns {Level}
 */
function retryLevel(variant) {
  return VARIANTS[variant].isSolved ? "unbeatable" : preferences().level;
}

/**
 * @param {Line} start
 * @param {Mark} mark
 */
async function playOn({ variant, opener, moves }, mark) {
  /** @type {LobbyOptions} */
  const options = { opponent: "bot", level: retryLevel(variant), bestOf: 1, variant, mark, start: { opener, moves } };
  try {
    await startGame({ ...options, name: ownName() }).catch((error) => {
      // There is no box here in which to correct the name, so the generated one stands in.
      if (codeOf(error) !== "bad_name") throw error;
      return startGame({ ...options, name: alias() });
    });
  } catch (error) {
    toast(errorText(codeOf(error)));
  }
}

/**
 * @param {Line} line
 * @param {{me: Mark | null, given: number}} viewer
 */
async function fetchStepper(line, viewer) {
  const analysis = await replay(line);
  const { isSolved } = VARIANTS[line.variant];
  const commentary = isSolved ? coachCommentary(/** @type {Analysis} */ (analysis), viewer) : NO_COMMENTARY;
  const { positions } = analysis;
  return createStepper({
    line,
    positions,
    commentary,
    me: viewer.me,
    level: retryLevel(line.variant),
    boardTemplate,
    playOn,
  });
}

/**
 * The values are not checked here: the analysis refuses any that are wrong.
 * @param {URLSearchParams} query
 * @returns {Line}
 */
function lineInLink(query) {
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
  const line = lineInLink(new URLSearchParams(location.search));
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
  panel.load(() => fetchStepper(line, { me: null, given: 0 }));
}

/**
 * A stepper for the last of the rounds, and a way to choose another.
 * @param {Round[]} rounds
 * @param {Mark | null} me
 */
function createRoundChooser(rounds, me) {
  if (rounds.length === 0) return html`<p>${t("review.none")}</p>`;
  const panel = createPanel("stack");

  /** @param {number} index */
  function showRound(index) {
    panel.load(() => fetchStepper(rounds[index], { me, given: rounds[index].given }));
  }

  const last = rounds.length - 1;
  const picker = select({
    values: [...rounds.keys()],
    chosen: last,
    label: (index) => t("review.roundOf", { match: rounds[index].match, n: rounds[index].number }),
    change: showRound,
  });
  showRound(last);
  return [rounds.length > 1 ? field(t("review.round"), picker) : nothing, panel.element];
}

/**
 * Any round of a lobby, in a sheet, so that the player stays at the table. It closes when their next round begins.
 * @param {Session} session
 */
export function openReview(session) {
  const panel = createPanel("stack review-body");
  panel.load(async () => createRoundChooser(await fetchRounds(session.code), session.me));
  const sheet = openSheet({ title: t("review.title"), className: "wide review", content: () => panel.element });
  const openedBetweenRounds = session.game.phase !== "playing";
  session.watch(() => {
    if (openedBetweenRounds && session.isSeated && session.game.phase === "playing") sheet.close();
  }, sheet.signal);
}
