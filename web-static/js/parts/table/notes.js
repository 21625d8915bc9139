/** @import { Round } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { sentences, t } from "../../core/i18n.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { otherMark, wasTakenBack } from "../../model/rounds.js";
import { squareOf } from "../../model/small-boards.js";
import { announce } from "../../ui/notices.js";

/**
 * What the note says when no other part has anything to say.
 * @param {Session} session
 * @returns {Note}
 */
export function defaultNote({ game: { round, match, rules, seats }, earlierState }) {
  // The narrator has said this one already.
  if (wasTakenBack(round, earlierState)) return { text: t("say.takenBack"), silent: true };
  if (round.boards && !round.result) return sendingNote(round);
  const marksAreVanishing = round.nextToVanish && !round.result;
  if (!marksAreVanishing) return { text: "", silent: true };
  const hasJustBegun = round.moves.length < 2;
  const opensAgainstUnbeatable = seats[otherMark(round.opener)].bot === "unbeatable";
  if (hasJustBegun && opensAgainstUnbeatable) return { text: t("level.caveat") };
  const opensTiebreakPair = rules.tiebreak && (match.round - rules.bestOf) % 2 === 1;
  return { text: t(hasJustBegun && opensTiebreakPair ? "note.tiebreak" : "note.vanishing") };
}

/**
 * Explains why the next move goes where it does: at every move of a first round, and later only a free choice.
 * A screen reader is told where anyway, so it hears the reason just twice.
 * @param {Round} round
 * @returns {Note}
 */
function sendingNote({ moves, boards = "" }) {
  const isLearning = !preferences().knowsSending;
  const silent = !isLearning || moves.length > 2;
  if (moves.length === 0) return { text: t("ultimate.start"), silent };
  const sentTo = squareOf(moves[moves.length - 1]);
  const where = t(`where.${sentTo}`);
  if (boards[sentTo] !== ".") return { text: t("ultimate.free", { where }), silent };
  return { text: isLearning ? t("ultimate.why", { where }) : "", silent };
}

/** @param {Session} session */
export function rememberWhatWasLearnt({ game: { round }, isSeated }) {
  const wasPlayedOut = round.boards && (round.result?.reason === "line" || round.result?.reason === "full");
  if (isSeated && wasPlayedOut && !preferences().knowsSending) savePreferences({ knowsSending: true });
}

/** Gives a function that announces each note once, even if it comes back after a silent one. */
export function createNoteAnnouncer() {
  let lastId = "";

  /** @param {Note} note */
  return function announceNote({ text, more, id = text, silent }) {
    if (silent || id === lastId) return;
    lastId = id;
    announce(sentences(text, more));
  };
}
