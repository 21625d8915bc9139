/** @import { Mark, Round } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { sentences, t } from "../../core/i18n.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { positionAfter, squareOf } from "../../games/ultimate.js";
import { VARIANTS } from "../../games/variants.js";
import { pendingMoves } from "../../model/moves.js";
import { otherMark, startsByItself, wasTakenBack } from "../../model/rounds.js";
import { squareName } from "../../model/words.js";
import { announce } from "../../ui/notices.js";

/**
 * What the note says when no other part has anything to say.
 * @param {Session} session
 * @returns {Note}
 */
export function defaultNote(session) {
  const { round, match, rules, seats } = session.game;
  const pending = pendingMoves(session);
  // The narrator has said this one already.
  if (wasTakenBack(round, session.earlierState) && pending.length === 0)
    return { text: t("say.takenBack"), silent: true };
  if (startsByItself(session.game)) return { text: t("note.nextRound") };
  if (round.boards && !round.result) return sendingNote(round, pending);
  if (!VARIANTS[round.variant].hasNineSquares && !round.result) return inARowNote(round, pending);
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
 * @param {{cell: number, mark: Mark}[]} pending
 * @returns {Note}
 */
function sendingNote(round, pending) {
  const { boards } = pending.reduce(positionAfter, { board: round.board, boards: round.boards ?? "" });
  const moves = [...round.moves, ...pending.map(({ cell }) => cell)];
  const isLearning = !preferences().knowsSending;
  const silent = !isLearning || moves.length > 2 || pending.length > 0;
  if (moves.length === 0) return { text: t("ultimate.start"), silent };
  const sentTo = squareOf(moves[moves.length - 1]);
  const where = t(`where.${sentTo}`);
  if (boards[sentTo] !== ".") return { text: t("ultimate.free", { where }), silent };
  return { text: isLearning ? t("ultimate.why", { where }) : "", silent };
}

/**
 * How to play, until both have moved. Then, in five in a row, the last move, which is hard to find.
 * @param {Round} round
 * @param {{cell: number}[]} pending
 * @returns {Note}
 */
function inARowNote({ variant, moves }, pending) {
  const cells = [...moves, ...pending.map(({ cell }) => cell)];
  if (cells.length < 2) return { text: t(`${variant}.start`) };
  if (variant !== "fiveInARow") return { text: "", silent: true };
  return { text: t("fiveInARow.lastMove", { square: squareName(variant, cells[cells.length - 1]) }), silent: true };
}

/**
 * The sheet has closed by now, and on a slow link nothing else would show that the change is on its way.
 * @param {Session} session
 * @returns {Note | null}
 */
export function unconfirmedChangeNote({ outbox }) {
  return outbox.has("changeRules") ? { text: t("app.sending"), silent: true } : null;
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
