/** A screen fills `main`, and stops all its work when the signal aborts. */
export type ShowScreen = (main: HTMLElement, signal: AbortSignal) => void | Promise<void>;
