// What a review shows. It is fetched on demand, and review.js has the places that show it.
/** @import { AnyAnalysis, Level, MoveSequence, Mark, Round, Variant } from "../../core/types.js" */
/** @import { LobbyOptions } from "../../model/new-lobby.js" */
/** @import { Session } from "../../model/session.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { preferences } from "../../core/preferences.js";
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
import { field, select } from "../../ui/fields.js";
import { createView, html, keyed, nothing } from "../../ui/html.js";
import { toast } from "../../ui/notices.js";
import { createPanel } from "../../ui/panel.js";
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
 * A stepper for the last finished round, and a way to choose another. One that has just ended waits for no list.
 * @param {Session} session
 */
export async function createRoundChooser({ code, game, me }) {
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
