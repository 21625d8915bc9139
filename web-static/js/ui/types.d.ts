// The shapes in which parts hand things to each other, by way of a screen.
import type { TemplateResult } from "lit-html";
import type { Mark, Position, Value, Variant } from "../core/types.js";
import type { ICON_PATHS } from "./icons.js";

export type Template = TemplateResult;
/** Anything that a template can hold: another template, an element, text, a list of them, or `nothing`. */
export type Content = unknown;
export type IconName = keyof typeof ICON_PATHS;

export interface Button {
  /** With `symbol`, or the style `round`, it is read out but not shown. */
  label: string;
  run: () => unknown;
  id?: string;
  icon?: IconName;
  symbol?: string;
  style?: "primary" | "round" | "danger" | "quiet";
  disabled?: boolean;
  /** It has only just appeared, and ignores input without looking disabled. */
  settling?: boolean;
  /** For a button that stays in place, and whose action can't be undone. */
  ignoresSecondTap?: boolean;
  hidden?: boolean;
  /** A number to show on its corner, unless zero. */
  count?: number;
}

/** A button in a row that changes. It keeps its element, and so the focus, as long as its id stays in the row. */
export interface Action extends Button {
  id: string;
}

/** A badge on a square. */
export interface Flag {
  kind: "mistake" | "better" | "hint" | "swing" | "unknown" | `order order-${number}` | Value;
  /** What a screen reader says for it. */
  label: string;
}

/** The message under the board. */
export interface Note {
  text: string;
  /** A second line, in smaller type. */
  more?: string;
  /** A note is announced when its id changes, or its text if it has none. */
  id?: string;
  /** Never announced. */
  silent?: boolean;
  tone?: "ask" | "star";
  /** These replace the usual buttons under it. */
  actions?: Action[];
  flags?: Record<number, Flag>;
}

/** A reaction that shows on a player's card for a moment. */
export interface Bubble {
  mark: Mark;
  symbol: string;
}

export interface BoardView {
  variant: Variant;
  position: Position;
  /** Without it the board is a picture. */
  pick?: (cell: number, event: MouseEvent) => void;
  /** The cells that may be picked now. */
  legal?: number[];
  /** The mark that picking a cell would place. */
  mover?: Mark | null;
  /** Moves that the server hasn't confirmed. */
  pending?: { cell: number; mark: Mark }[];
  /** Told which square the mouse or the focus is on. */
  consider?: (cell: number | null) => void;
  /** That square. */
  considered?: number | null;
  /** A move that is being thought about. */
  aim?: { cell: number; mark: Mark } | null;
  /** The small board that a digit has picked. */
  chosenBoard?: number | null;
  lastMove?: number;
  flags?: Record<number, Flag>;
  label?: string;
  /** Only the squares of the game being played carry `data-cell`. */
  isLive?: boolean;
}

/** What a board's input needs of the game being played. */
export interface PlayedBoard {
  view: () => BoardView;
  /** Changes whenever play moves on. */
  positionKey: () => string;
  /** Plays a square that was tapped, unless the tap has slipped from another. */
  tap: (cell: number, event: MouseEvent) => void;
  /** Plays a cell, or says why it can't be played. */
  play: (cell: number) => void;
  redraw: () => void;
}

/** What taps and keys do on one kind of board. */
export interface BoardInput {
  view: () => Partial<BoardView>;
  /** What to do to finish a move that has been begun. */
  note?: () => Note | null;
  /** Given 0 to 8, for the keys 1 to 9. */
  pressDigit?: (index: number) => void;
  cancel?: () => void;
}

/** How one kind of board is drawn and played. */
export interface BoardKind {
  className: string;
  /** Between squares, as a share of the board's width. Its stylesheet has the same. */
  gap: number;
  squares: (view: BoardView) => Content;
  createInput: (played: PlayedBoard, signal: AbortSignal) => BoardInput;
}

export type BoardTemplate = (view: BoardView) => Template;
