/** @import { Session } from "../../model/session.js" */
/** @import { Action, BoardView } from "../../ui/types.js" */
import { MatchProgress } from "../../model/match-progress.js";
import { nextToMove, pendingMoves, playableCells, playMove } from "../../model/moves.js";
import { askForNextRound } from "../../model/play.js";
import { boardSize } from "../../model/rounds.js";
import { boardTemplate } from "../../parts/board/board.js";
import { moveFocusByArrow } from "../../parts/board/focus.js";
import { Chat } from "../../parts/chat/chat.js";
import { createClock, warnOfLowTime } from "../../parts/clock/clock.js";
import { Coach } from "../../parts/coach/coach.js";
import { Prompts } from "../../parts/prompts/prompts.js";
import { lostSeatNote, watchingNote } from "../../parts/prompts/watching.js";
import { hintAction, nextRoundAction, takeBackAction } from "../../parts/table/actions.js";
import { ignoringSlippedTaps, listenForKeys } from "../../parts/table/input.js";
import { createNoteAnnouncer, defaultNote } from "../../parts/table/notes.js";
import { bannerTemplate, tableTemplate } from "../../parts/table/table.js";
import { buttons } from "../../ui/buttons.js";
import { keepingFocus } from "../../ui/focus.js";
import { createView, find, nothing } from "../../ui/html.js";
import { createSettling } from "../../ui/settling.js";
import { addBannerToSheets } from "../../ui/sheet.js";
import { menuButton, reviewAction } from "./sheets.js";

/** @typedef {{chat: Chat, coach: Coach, prompts: Prompts}} Voices the parts that may have something to say */

/**
 * @param {Session} session
 * @returns {BoardView}
 */
function liveBoard(session) {
  const { round } = session.game;
  return {
    size: boardSize(round),
    position: round,
    mover: nextToMove(session),
    pending: pendingMoves(session),
    lastMove: round.moves[round.moves.length - 1],
    isLive: true,
  };
}

/**
 * There is room for one note, so the most pressing has it.
 * @param {Session} session
 * @param {Voices} voices
 */
function currentNote(session, { prompts, chat, coach }) {
  const pressing = prompts.question() ?? lostSeatNote(session) ?? chat.note() ?? prompts.news();
  return pressing ?? coach.note() ?? watchingNote(session) ?? defaultNote(session);
}

/**
 * The buttons under the board, when the note has none of its own.
 * @param {Session} session
 * @param {Voices} voices
 * @returns {Action[]}
 */
function usualActions(session, { chat, coach }) {
  const { game, isSeated } = session;
  if (game.round.result) return isSeated ? [nextRoundAction(session), reviewAction(session)] : [reviewAction(session)];
  if (game.rules.opponent === "friend") return chat.quickReactions();
  return isSeated ? [hintAction(session, () => coach.giveHint()), takeBackAction(session)] : [];
}

/**
 * @param {Session} session
 * @param {Element} clock
 */
function ifTimed({ game }, clock) {
  return game.rules.turnSeconds > 0 ? clock : nothing;
}

/**
 * @param {Session} session
 * @param {Prompts} prompts
 * @param {AbortSignal} signal
 */
function createBanner(session, prompts, signal) {
  const clock = createClock(session, signal);
  const isSettling = createSettling(redraw);
  const view = createView(() => {
    const question = prompts.question();
    const answers = buttons(question?.actions ?? [], isSettling);
    return bannerTemplate(session, { clock: ifTimed(session, clock), question, answers });
  });

  function redraw() {
    keepingFocus(view.draw);
  }

  session.watch(redraw, signal);
  return view.element;
}

/**
 * A game in play: puts the table, the board and the other parts together.
 * @param {Session} session
 * @param {number} settleMs how long the board ignores taps at first
 * @param {AbortSignal} signal
 */
export function createTableScene(session, settleMs, signal) {
  const voices = {
    chat: new Chat(session, signal),
    coach: new Coach(session, signal),
    prompts: new Prompts(session, signal),
  };
  const clock = createClock(session, signal);
  const progress = new MatchProgress(session);
  const announceNote = createNoteAnnouncer();
  const areActionsSettling = createSettling(redraw);
  let isBoardSettling = settleMs > 0;
  const pick = ignoringSlippedTaps((cell) => !isBoardSettling && playMove(session, cell));

  const view = createView(() => {
    const note = currentNote(session, voices);
    const legal = isBoardSettling ? [] : playableCells(session);
    const hasChat = session.game.rules.opponent === "friend";
    return tableTemplate(session, {
      board: boardTemplate({ ...liveBoard(session), legal, pick, flags: voices.coach.note()?.flags }),
      clock: ifTimed(session, clock),
      tools: [hasChat ? voices.chat.buttonTemplate() : nothing, menuButton(session)],
      outcomes: progress.outcomes(),
      bubbles: voices.chat.bubbles,
      note,
      actions: buttons(note.actions ?? usualActions(session, voices), areActionsSettling),
    });
  });

  function redraw() {
    keepingFocus(view.draw);
  }

  function update() {
    progress.update();
    redraw();
    announceNote(currentNote(session, voices));
  }

  setTimeout(() => {
    isBoardSettling = false;
    redraw();
  }, settleMs);
  warnOfLowTime(session, signal);
  addBannerToSheets((sheetSignal) => createBanner(session, voices.prompts, sheetSignal), signal);
  listenForKeys(
    {
      play: (cell) => playMove(session, cell),
      moveFocus: (event) => moveFocusByArrow(find(view.element, ".board"), event),
      nextRound: () => askForNextRound(session),
    },
    signal,
  );
  session.watch(update, signal);
  return view.element;
}
