import type { Action, Content, Note } from "../ui/types.js";

/**
 * A screen fills `main`, and stops all its work when the signal aborts. After a switch of language it is started
 * afresh, unless it gives a function that draws it again.
 */
export type ShowScreen = (main: HTMLElement, signal: AbortSignal) => void | (() => void);

/** What a game has around it: nothing, a room, or a search for a stranger. */
export interface Surroundings {
  /** The control in the top corner that leads away from the table. */
  exit(): Content;
  /** What to say until the table has been reached, if there is something better than the usual. */
  arrival?(): string;
  /** What takes the board's place while the match is paused. */
  cover?(): Content;
  /** Something that waits for the player's answer, or that can't wait. */
  question(): Note | null;
  /** What happens next, for a match that is over. */
  noteAfterMatch(): Note | null;
  menuActions(): Action[];
}
