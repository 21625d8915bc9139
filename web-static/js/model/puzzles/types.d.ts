import type { Position, Puzzle } from "../../core/types.js";

/** A puzzle, or what is left of one, as the browser's engine gives it. */
export interface PlayablePuzzle extends Puzzle {
  position: Position;
}

/** What the engine makes of a move in a puzzle. */
export interface MoveOutcome {
  isRight: boolean;
  /** The move, and the defence if there is one. */
  steps: { cell: number; position: Position }[];
  /** Null if the move was wrong, or has won. */
  rest: PlayablePuzzle | null;
}

/** What the browser stores about one puzzle. */
export interface Progress {
  /** The player's right moves. The engine gives the defences again. */
  played: number[];
  isSolved: boolean;
  misses: number;
  /** The moves that had a hint, counted from 0. */
  hints: number[];
}

/** A date where the player was. */
export interface LocalDay {
  /** Counted from 1 January 2026. */
  day: number;
  /** How many minutes their time zone was ahead of UTC. */
  offset: number;
}
