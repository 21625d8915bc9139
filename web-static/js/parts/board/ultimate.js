/** @import { Mark } from "../../core/types.js" */
/** @import { BoardInput, BoardKind, BoardView, PlayedBoard } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { NINE } from "../../games/three-by-three.js";
import { boardOf, boardsOf, cellAt, cellsAfter } from "../../games/ultimate.js";
import { otherMark } from "../../model/rounds.js";
import { smallBoardName, squareName } from "../../model/words.js";
import { html, ifTrue, nothing } from "../../ui/html.js";
import { drawing, ICON_PATHS, markIcon } from "../../ui/icons.js";
import { Aim } from "./aim.js";
import { squareTemplate } from "./square.js";

/**
 * The small boards that a move would leave the other player.
 * @param {Pick<BoardView, "position" | "pending">} view
 * @param {{cell: number, mark: Mark}} move
 */
function destinationsOf({ position, pending = [] }, move) {
  return boardsOf(cellsAfter(position, [...pending, move]));
}

/**
 * Where a move sends the other player, in words. One that ends the round sends them nowhere.
 * @param {number[]} destinations
 */
function sendingText(destinations) {
  if (destinations.length === 0) return "";
  return destinations.length > 1
    ? t("ultimate.sends.free")
    : t("ultimate.sends", { where: t(`where.${destinations[0]}`) });
}

/**
 * @param {number} index
 * @param {string} owner X, O, a dash or a full stop
 * @param {boolean} isInPlay
 */
function smallBoardLabel(index, owner, isInPlay) {
  const name = smallBoardName(index);
  if (owner === "." && !isInPlay) return name;
  const key = { ".": "ultimate.inPlay", "-": "ultimate.drawn" }[owner] ?? "ultimate.won";
  return t("board.square", { square: name, content: t(key, { mark: owner }) });
}

/** @param {string} owner */
function sealTemplate(owner) {
  if (owner === ".") return nothing;
  return owner === "X" || owner === "O" ? markIcon(owner) : drawing("mark", [ICON_PATHS.equal]);
}

/**
 * The 81 squares have one stop for the Tab key between them, and the arrows do the rest.
 * @param {BoardView} view
 */
function smallBoardsTemplate(view) {
  const { boards = "" } = view.position;
  const { position, pending = [], legal = [], mover, aim, chosenBoard = null } = view;
  const inPlay = chosenBoard === null ? boardsOf(cellsAfter(position, pending)) : [chosenBoard];
  const destinations = aim ? destinationsOf(view, aim) : [];
  const winning = position.result?.lines?.flat() ?? [];
  const tabStop = aim?.cell ?? legal[0] ?? view.lastMove ?? 0;

  /** @param {number} cell */
  function square(cell) {
    const remark = mover && legal.includes(cell) ? sendingText(destinationsOf(view, { cell, mark: mover })) : "";
    return squareTemplate(view, cell, { remark, isTabStop: cell === tabStop });
  }

  return NINE.map(
    (index) =>
      html`<div
        class="small-board"
        role="group"
        aria-label=${smallBoardLabel(index, boards[index], inPlay.includes(index))}
        data-closed=${boards[index] === "." ? nothing : boards[index]}
        data-in-play=${inPlay.includes(index) ? (mover ?? "X") : nothing}
        data-destination=${aim && destinations.includes(index) ? otherMark(aim.mark) : nothing}
        data-winning=${ifTrue(winning.includes(index))}
      >
        ${NINE.map((each) => square(cellAt(index, each)))}
        <span class="seal">${sealTemplate(boards[index])}</span>
      </div>`,
  );
}

/**
 * A mouse or the focus shows where a move would send the other player. A finger covers several squares, so its first
 * tap only aims. Digits pick the board, if there is a choice, and then the square.
 * @param {PlayedBoard} played
 * @param {AbortSignal} signal
 * @returns {BoardInput}
 */
function createInput(played, signal) {
  const aim = new Aim(played, signal);

  /** @param {number} cell */
  function canPick(cell) {
    const { board = boardOf(cell) } = aim.choice;
    return boardOf(cell) === board && Boolean(played.view().legal?.includes(cell));
  }

  /**
   * @param {number} cell
   * @param {MouseEvent} event
   */
  function pick(cell, event) {
    if (!canPick(cell)) aim.choose({});
    else if (aim.isTap(event) && aim.choice.tapped !== cell) aim.choose({ tapped: cell });
    else played.play(cell);
  }

  return {
    view() {
      const { tapped = aim.considered, board = null } = aim.choice;
      return { ...aim.view(tapped !== null && canPick(tapped) ? tapped : null), chosenBoard: board, pick };
    },
    note() {
      const view = played.view();
      const { tapped, board } = aim.choice;
      if (board !== undefined) return { text: smallBoardName(board), more: t("ultimate.pickSquare") };
      if (tapped === undefined || !view.mover) return null;
      const more = sendingText(destinationsOf(view, { cell: tapped, mark: view.mover }));
      return { id: squareName(view.variant, tapped), text: t("ultimate.tapAgain"), more };
    },
    pressDigit(index) {
      const open = boardsOf(played.view().legal ?? []);
      const board = open.length === 1 ? open[0] : aim.choice.board;
      if (board !== undefined) played.play(cellAt(board, index));
      else if (open.includes(index)) aim.choose({ board: index });
    },
    cancel: () => aim.choose({}),
  };
}

/** @type {BoardKind} */
export const ULTIMATE = { className: "nested", gap: 0.03, squares: smallBoardsTemplate, createInput };
