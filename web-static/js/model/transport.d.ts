import type { ClientMessage, ServerMessage, State } from "../core/types.js";

export type ConnectionStatus =
  | "connecting"
  | "open"
  /** Broken for now, and being restored. */
  | "lost"
  /** HTTP gets through, but no socket ever has. It is still being tried. */
  | "blocked"
  /** Final: there is no such lobby. */
  | "missing"
  /** Final: the server turned this tab away for another reason. */
  | "refused";

export interface TransportListener {
  receive(message: ServerMessage): void;
  /** The status is "open" once the state and the recent chat have been received. */
  report(status: ConnectionStatus): void;
}

/** Carries a session's messages to and from wherever its lobby lives. */
export interface Transport {
  /** Connects, and stays connected until the signal aborts. */
  start(listener: TransportListener, signal: AbortSignal): void;
  /** Returns false if the message can't be sent just now. Nothing is queued. */
  send(message: ClientMessage): boolean;
  /** Asks for the state afresh, for its clock. */
  currentState(): Promise<State>;
}
