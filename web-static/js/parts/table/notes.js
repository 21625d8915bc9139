/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { otherMark } from "../../model/rounds.js";
import { announce } from "../../ui/notices.js";

/**
 * What the note says when no other part has anything to say.
 * @param {Session} session
 * @returns {Note}
 */
export function defaultNote({ game: { round, rules, seats }, isSeated }) {
  if (!isSeated) return { text: t("note.watching"), silent: true };
  const marksAreVanishing = round.nextToVanish && !round.result;
  if (!marksAreVanishing) return { text: "", silent: true };
  const hasJustBegun = round.moves.length < 2;
  const opensAgainstUnbeatable = seats[otherMark(round.opener)].bot === "unbeatable";
  if (hasJustBegun && opensAgainstUnbeatable) return { text: t("level.caveat") };
  return { text: t(hasJustBegun && rules.tiebreak ? "note.tiebreak" : "note.vanishing") };
}

/** Gives a function that announces each note once, even if it comes back after a silent one. */
export function createNoteAnnouncer() {
  let lastId = "";

  /** @param {Note} note */
  return function announceNote({ text, id = text, silent }) {
    if (silent || id === lastId) return;
    lastId = id;
    announce(text);
  };
}
