import type {
  ClientMessage,
  Room,
  RoomClientMessage,
  RoomServerMessage,
  SeekClientMessage,
  SeekServerMessage,
  ServerMessage,
  Site,
  State,
} from "../core/types.js";

export type ConnectionStatus =
  | "connecting"
  | "open"
  /** Broken for now, and being restored. */
  | "lost"
  /** HTTP gets through, but no socket ever has. It is still being tried. */
  | "blocked"
  /** Final: there is no such lobby or room. */
  | "missing"
  /** Final: the server turned this tab away for another reason. */
  | "refused";

export interface TransportListener<Received> {
  receive(message: Received): void;
  /** The status is "open" once the whole greeting has been received. */
  report(status: ConnectionStatus): void;
}

/** Carries a session's messages to and from wherever its lobby or room lives. */
export interface Transport<Sent, Received, Current> {
  /** Connects, and stays connected until the signal aborts. */
  start(listener: TransportListener<Received>, signal: AbortSignal): void;
  /** Returns false if the message can't be sent just now. Nothing is queued. A pong follows the answer to each. */
  send(message: Sent): boolean;
  /** Disconnects until the tab is back in view. */
  suspend?(): void;
  /** Asks for the state afresh, for its clock. */
  currentState(): Promise<Current>;
}

export type LobbyTransport = Transport<ClientMessage, ServerMessage, State>;
export type SeekTransport = Transport<SeekClientMessage, SeekServerMessage, Site>;
export type RoomTransport = Transport<RoomClientMessage, RoomServerMessage, Room>;
