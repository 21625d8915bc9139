/** @import { AnyAnalysis, Level, MoveSequence, Mark, Round, Variant } from "../../core/types.js" */
/** @import { LobbyOptions } from "../../model/new-lobby.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { ShowScreen } from "../types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { preferences } from "../../core/preferences.js";
import { setTitle } from "../../core/site.js";
import { VARIANTS } from "../../games/variants.js";
import { asJudged, replay } from "../../model/analysis.js";
import { engine } from "../../model/engine.js";
import { finishedRounds } from "../../model/finished-rounds.js";
import { gameFiles, loadFilesOf } from "../../model/game-files.js";
import { alias, ownName } from "../../model/names.js";
import { roundId } from "../../model/rounds.js";
import { boardTemplate } from "../../parts/board/board.js";
import { coachCommentary, NO_COMMENTARY } from "../../parts/review/commentary.js";

import { createStepper } from "../../parts/review/stepper.js";
import { homeLink } from "../../ui/buttons.js";
import { field, select } from "../../ui/fields.js";
import { createView, html, keyed, nothing, toElement } from "../../ui/html.js";
import { createLanguagePicker } from "../../ui/language-picker.js";
import { toast } from "../../ui/notices.js";
import { createPanel } from "../../ui/panel.js";
import { openSheet } from "../../ui/sheet.js";
import { startGame } from "../start-game.js";

/**
 * Where the board shows values, they assume perfect replies.
 * @param {Variant} variant
 * @returns {Level}
 */
function retryLevel(variant) {
  return VARIANTS[variant].judgedBy === "values" ? "unbeatable" : preferences().level;
}

/**
 * @param {MoveSequence} start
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
 * @param {MoveSequence} sequence
 * @param {AnyAnalysis} analysis
 * @param {{me: Mark | null, given: number}} viewer
 */
async function commentaryOn(sequence, analysis, viewer) {
  const { variant } = sequence;
  if (VARIANTS[variant].judgedBy !== "estimates") return coachCommentary(asJudged(analysis, variant), viewer);
  const { estimateCommentary } = await gameFiles.load();
  return engine.estimate(sequence).then(
    ({ estimates }) => estimateCommentary(sequence, analysis.positions, estimates, viewer.given),
    () => NO_COMMENTARY,
  );
}

/**
 * @param {MoveSequence} sequence
 * @param {{me: Mark | null, given: number}} viewer
 */
export async function fetchStepper(sequence, viewer) {
  const analysis = await replay(sequence);
  await loadFilesOf(sequence.variant);
  const commentary = await commentaryOn(sequence, analysis, viewer);
  const { positions } = analysis;
  return createStepper({
    sequence,
    positions,
    commentary,
    me: viewer.me,
    level: retryLevel(sequence.variant),
    boardTemplate,
    playOn,
  });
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
 * A stepper for the last finished round, and a way to choose another. One that has just ended waits for no list.
 * @param {Session} session
 */
async function createRoundChooser({ code, game, me }) {
  const listing = finishedRounds(code);
  let rounds = game.round.result ? [game.round] : await listing;
  if (rounds.length === 0) return html`<p>${t("review.none")}</p>`;
  const latest = rounds[rounds.length - 1];
  const panel = createPanel("stack");

  const picker = createView(() => {
    const list = select({
      values: [...rounds.keys()],
      chosen: rounds.length - 1,
      label: (index) => t("review.roundOf", { match: rounds[index].match, n: rounds[index].number }),
      change: (index) => show(rounds[index]),
    });
    return html`<div>${keyed(rounds.length, field(t("review.round"), list))}</div>`;
  });

  /** @param {Round} round */
  function show(round) {
    panel.load(() => fetchStepper(round, { me, given: round.given }));
  }

  /** @param {Round[]} listed */
  function offerEarlier(listed) {
    rounds = [...listed.filter((round) => roundId(round) !== roundId(latest)), latest];
    picker.draw();
  }

  listing.then(offerEarlier, () => {});
  show(latest);
  const isFirst = latest.match === 1 && latest.number === 1;
  return [isFirst ? nothing : picker.element, panel.element];
}

/**
 * Any round of a lobby, in a sheet, so that the player stays at the table. It closes when their next round begins.
 * @param {Session} session
 */
export function openReview(session) {
  const panel = createPanel("stack review-body");
  panel.load(() => createRoundChooser(session));
  const sheet = openSheet({ title: t("review.title"), className: "wide review", content: () => panel.element });
  const openedBetweenRounds = session.game.phase !== "playing";
  session.watch(() => {
    if (openedBetweenRounds && session.isSeated && session.game.phase === "playing") sheet.close();
  }, sheet.signal);
}
