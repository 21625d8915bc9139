/** @import { Session } from "../../model/session.js" */
/** @import { Action, Note } from "../../ui/types.js" */
/** @import { Surroundings } from "../types.js" */
import { sentences } from "../../core/i18n.js";
import { every } from "../../core/lifetime.js";
import { MatchProgress } from "../../model/match-progress.js";
import { askForNextRound, hasOpponentGone } from "../../model/turn-commands.js";
import { isSlow, startsByItself } from "../../model/rounds.js";
import { canChangeGame } from "../../model/rule-changes.js";
import { boardTemplate } from "../../parts/board/board.js";
import { focusLastMove, moveFocusByArrow } from "../../parts/board/focus.js";
import { Chat } from "../../parts/chat/chat.js";
import { createClock, showsClock, warnOfLowTime } from "../../parts/clock/clock.js";
import { Coach } from "../../parts/coach/coach.js";
import { Prompts } from "../../parts/prompts/prompts.js";
import { lostSeatNote, watchingNote } from "../../parts/prompts/watching.js";
import { hintAction, nextRoundAction, suggestionActions, takeBackAction } from "../../parts/table/actions.js";
import { listenForKeys } from "../../parts/table/input.js";
import {
  createNoteAnnouncer,
  defaultNote,
  rememberWhatWasLearnt,
  unconfirmedChangeNote,
} from "../../parts/table/notes.js";
import { lastRoundNote, reminderNote, tellActions } from "../../parts/table/slow.js";
import { bannerTemplate, tableTemplate } from "../../parts/table/table.js";
import { buttons } from "../../ui/buttons.js";
import { createView, find, nothing } from "../../ui/html.js";
import { notifyActions } from "../../ui/notify-switch.js";
import { createSettling } from "../../ui/settling.js";
import { addBannerToSheets } from "../../ui/sheet.js";
import { createLiveBoard } from "./live-board.js";
import { changeAction, menuButton, newGameAction, newOpponentAction, reviewAction } from "./sheets.js";

const REMINDER_CHECK_MS = 60_000;

/**
 * The parts that can supply the note under the board.
 * @typedef {{chat: Chat, coach: Coach, progress: MatchProgress, prompts: Prompts, surroundings: Surroundings}} NoteSources
 */

/**
 * There is room for one note, so this picks the most urgent.
 * @param {Session} session
 * @param {NoteSources} sources
 */
function currentNote(session, { prompts, chat, coach, progress, surroundings }) {
  if (session.isPaused) return surroundings.question() ?? { text: "", silent: true, actions: [] };
  const question = prompts.question() ?? surroundings.question() ?? lostSeatNote(session);
  const noteAfterMatch = session.game.match.result && surroundings.noteAfterMatch();
  const slowNote = reminderNote(session) ?? lastRoundNote(session, progress);
  const pressing =
    question ?? chat.note() ?? noteAfterMatch ?? slowNote ?? prompts.news() ?? unconfirmedChangeNote(session);
  return pressing ?? coach.note() ?? watchingNote(session) ?? defaultNote(session);
}

/**
 * The instructions for a move that is being aimed replace the note, or go under a question.
 * @param {Note} note
 * @param {Note | null} aiming
 */
function withAiming(note, aiming) {
  if (!aiming) return note;
  return note.actions ? { ...note, more: sentences(aiming.text, aiming.more) } : aiming;
}

/**
 * @param {Session} session
 * @returns {Action[]}
 */
function actionsAfterRound(session) {
  const { game, isSeated } = session;
  if (!isSeated) return [reviewAction(session)];
  if (hasOpponentGone(session)) {
    const onward = game.strangers ? newOpponentAction() : newGameAction();
    return [{ ...onward, style: "primary" }, reviewAction(session)];
  }
  const tell = tellActions(session);
  if (startsByItself(game)) return isSlow(game) ? tell : [nextRoundAction(session)];
  if (tell.length > 0) return [nextRoundAction(session), ...tell, { ...reviewAction(session), style: "round" }];
  if (game.room) return [];

  if (game.strangers)
    return [nextRoundAction(session), newOpponentAction(), { ...reviewAction(session), style: "round" }];
  if (!canChangeGame(session)) return [nextRoundAction(session), reviewAction(session)];
  return [nextRoundAction(session), changeAction(session), { ...reviewAction(session), style: "round" }];
}

/**
 * The buttons under the board, when the note has none of its own.
 * @param {Session} session
 * @param {NoteSources} sources
 * @returns {Action[]}
 */
function usualActions(session, { chat, coach, progress, prompts }) {
  const { game, isSeated } = session;
  if (game.round.result) return prompts.news()?.actions ?? actionsAfterRound(session);
  const tell = tellActions(session);
  if (lastRoundNote(session, progress)) return [...tell, reviewAction(session)];
  if (tell.length > 0) return [...tell, ...notifyActions(session)];
  if (game.rules.opponent === "friend") return chat.quickReactions();
  if (!isSeated || game.room) return [];
  return [hintAction(session, () => coach.giveHint()), takeBackAction(session)];
}

/**
 * @param {Session} session
 * @param {Element} clock
 */
function ifTimed(session, clock) {
  return showsClock(session) ? clock : nothing;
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
    view.draw();
  }

  session.watch(redraw, signal);
  return view.element;
}

/**
 * A game in play: puts the table, the board and the other parts together.
 * @param {Session} session
 * @param {{surroundings: Surroundings, settleMs: number}} options the board ignores taps for the first `settleMs`
 * @param {AbortSignal} signal
 */
export function createTableScene(session, { surroundings, settleMs }, signal) {
  const board = createLiveBoard(session, { settleMs, redraw }, signal);
  const sources = {
    chat: new Chat(session, signal),
    coach: new Coach(session, signal),
    progress: new MatchProgress(session),
    prompts: new Prompts(session, signal),
    surroundings,
  };
  const clock = createClock(session, signal);
  const announceNote = createNoteAnnouncer();
  const announceAiming = createNoteAnnouncer();
  const announceSuggestion = createNoteAnnouncer();
  const haveActionsJustChanged = createSettling(redraw);
  const areActionsSettling = (/** @type {string} */ ids) => haveActionsJustChanged(ids) || session.isPreview;
  const isSuggestionSettling = createSettling(redraw);

  const view = createView(() => {
    const spoken = currentNote(session, sources);
    const note = withAiming(spoken, board.note());
    const hasChat = session.game.rules.opponent === "friend";
    return tableTemplate(session, {
      exit: surroundings.exit(),
      board: session.isPaused ? surroundings.cover?.() : boardTemplate({ ...board.view(), flags: spoken.flags }),
      clock: ifTimed(session, clock),
      suggestion: buttons(suggestionActions(session), isSuggestionSettling),
      tools: [hasChat ? sources.chat.buttonTemplate() : nothing, menuButton(session, surroundings, signal)],
      outcomes: sources.progress.outcomes(),
      bubbles: sources.chat.bubbles,
      note,
      actions: buttons(note.actions ?? usualActions(session, sources), areActionsSettling),
    });
  });

  function redraw() {
    if (signal.aborted) return;
    view.draw();
    announceNote(currentNote(session, sources));
    announceAiming(board.note() ?? { text: "" });
    announceSuggestion({ text: suggestionActions(session)[0]?.label ?? "" });
  }

  function update() {
    sources.progress.update();
    rememberWhatWasLearnt(session);
    redraw();
  }

  warnOfLowTime(session, signal);
  // A slow game's reminder becomes due with no change of state.
  every(REMINDER_CHECK_MS, () => isSlow(session.game) && redraw(), signal);
  addBannerToSheets((sheetSignal) => createBanner(session, sources.prompts, sheetSignal), signal);
  listenForKeys(
    {
      isPaused: () => session.isPaused,
      pressDigit: board.pressDigit,
      cancel: board.cancel,
      moveFocus: (event) => moveFocusByArrow(find(view.element, ".board"), session.game.round, event),
      lastMove: () => focusLastMove(find(view.element, ".board")),
      nextRound: () => askForNextRound(session),
    },
    signal,
  );
  session.watch(update, signal);
  return view.element;
}
