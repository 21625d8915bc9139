/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { sentences, t } from "../../core/i18n.js";
import { otherMark, wasTakenBack } from "../../model/rounds.js";
import { announce } from "../../ui/notices.js";

/**
 * What the note says when no other part has anything to say.
 * @param {Session} session
 * @returns {Note}
 */
export function defaultNote({ game: { round, match, rules, seats }, earlierTurn }) {
  // The narrator has said this one already.
  if (wasTakenBack(round, earlierTurn)) return { text: t("say.takenBack"), silent: true };
  const marksAreVanishing = round.nextToVanish && !round.result;
  if (!marksAreVanishing) return { text: "", silent: true };
  const hasJustBegun = round.moves.length < 2;
  const opensAgainstUnbeatable = seats[otherMark(round.opener)].bot === "unbeatable";
  if (hasJustBegun && opensAgainstUnbeatable) return { text: t("level.caveat") };
  const opensTiebreakPair = rules.tiebreak && (match.round - rules.bestOf) % 2 === 1;
  return { text: t(hasJustBegun && opensTiebreakPair ? "note.tiebreak" : "note.vanishing") };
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
