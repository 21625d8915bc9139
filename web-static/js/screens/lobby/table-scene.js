/** @import { Session } from "../../model/session.js" */
/** @import { Action, BoardView } from "../../ui/types.js" */
import { MatchProgress } from "../../model/match-progress.js";
import { askForNextRound, playableCells, playMove } from "../../model/play.js";
import { boardSize } from "../../model/rounds.js";
import { boardTemplate } from "../../parts/board/board.js";
import { focusCentre, moveFocusByArrow } from "../../parts/board/focus.js";
import { hintAction, nextRoundAction, takeBackAction } from "../../parts/table/actions.js";
import { ignoringSlippedTaps, listenForKeys } from "../../parts/table/input.js";
import { createNoteAnnouncer, defaultNote } from "../../parts/table/notes.js";
import { tableTemplate } from "../../parts/table/table.js";
import { keepTextFitted } from "../../ui/fit-text.js";
import { createView, nothing } from "../../ui/html.js";
import { menuButton, openChat, reviewAction } from "./sheets.js";
import { TableExtras } from "./table-extras.js";

/**
 * @param {Session} session
 * @returns {BoardView}
 */
function liveBoard(session) {
  const { game, mover, pending } = session;
  return {
    size: boardSize(game.round),
    position: game.round,
    legal: playableCells(session),
    mover,
    pending: mover && pending?.type === "move" ? { cell: pending.cell, mark: mover } : null,
    lastMove: game.round.moves.at(-1),
    isLive: true,
  };
}

/**
 * There is room for one note, so the most pressing has it.
 * @param {Session} session
 * @param {TableExtras} extras
 */
function currentNote(session, { prompts, chat, coach }) {
  return prompts?.note() ?? chat?.note() ?? coach?.note() ?? defaultNote(session);
}

/**
 * The buttons under the board, when the note has none of its own.
 * @param {Session} session
 * @param {TableExtras} extras
 * @returns {Action[]}
 */
function usualActions(session, extras) {
  const { game, isSeated } = session;
  if (game.round.result) return isSeated ? [nextRoundAction(session), reviewAction(session)] : [reviewAction(session)];
  if (game.rules.opponent === "friend") return extras.chat?.quickReactions() ?? [];
  return isSeated ? [hintAction(session, () => extras.giveHint()), takeBackAction(session)] : [];
}

/**
 * A game in play: puts the table, the board and the extras together.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function createTableScene(session, signal) {
  const extras = new TableExtras(session, signal);
  const progress = new MatchProgress(session);
  const announceNote = createNoteAnnouncer();
  const pick = ignoringSlippedTaps(play);

  const view = createView(() => {
    const note = currentNote(session, extras);
    return tableTemplate(session, {
      board: boardTemplate({ ...liveBoard(session), pick, flags: extras.coach?.note()?.flags }),
      clock: session.game.rules.turnSeconds > 0 ? extras.clock : nothing,
      tools: [extras.chat?.buttonTemplate(() => openChat(session)), menuButton(session)],
      outcomes: progress.outcomes(),
      bubbles: extras.chat?.bubbles ?? [],
      note,
      actions: note.actions ?? usualActions(session, extras),
    });
  });
  const board = find(".board");
  const actions = find(".actions");

  /** @param {string} selector */
  function find(selector) {
    return /** @type {HTMLElement} */ (view.element.querySelector(selector));
  }

  /** @param {number} cell */
  function play(cell) {
    return playMove(session, cell);
  }

  function update() {
    extras.loadWhatIsNeeded();
    progress.update();
    const actionHadFocus = actions.contains(document.activeElement);
    view.draw();
    if (actionHadFocus && !actions.contains(document.activeElement)) focusCentre(board);
    announceNote(currentNote(session, extras));
  }

  keepTextFitted(find(".status"), signal);
  keepTextFitted(find(".note"), signal);
  listenForKeys(
    { play, moveFocus: (event) => moveFocusByArrow(board, event), nextRound: () => askForNextRound(session) },
    signal,
  );
  session.watch(update, signal);
  return view.element;
}
