/**
 * A screen fills `main`, and stops all its work when the signal aborts. After a switch of language it is started
 * afresh, unless it gives a function that draws it again.
 */
export type ShowScreen = (main: HTMLElement, signal: AbortSignal) => void | (() => void);
