// The protocol's types, which `npm run types` writes from its schemas, and the page's own beside them.
import type {
  Analysis,
  BestOf,
  JudgedMove,
  Level,
  Mark,
  Round,
  Seat,
  State,
  TurnSeconds,
  Variant,
} from "../../../target/types/protocol.js";

export type * from "../../../target/types/protocol.js";

/** A lobby whose first round has begun. */
export interface StartedLobby extends State {
  seats: Record<Mark, Seat>;
  round: Round;
}

/** All that the analysis needs to know about a round. */
export type MoveSequence = Pick<Round, "variant" | "opener" | "moves">;

/** The coach's analysis of a round, with the game that it is of. */
export interface JudgedRound extends Omit<Analysis, "moves"> {
  variant: Variant;
  moves: JudgedMove[];
}

/** All that a board needs to draw. */
export type Position = Pick<Round, "board" | "width" | "boards" | "legal" | "nextToVanish" | "result">;

/** What the browser's engine makes of a position that has no exact value. */
export interface Estimate {
  /** The move that did best. */
  cell: number;
  /** The chances of the side to move, with a draw counting half. */
  percent: number;
  proven: boolean;
}

/** What can be chosen for a new game, and changed between matches. */
export interface GameChoices {
  variant: Variant;
  bestOf: BestOf;
  turnSeconds: TurnSeconds;
  tiebreak: boolean;
  level: Level;
}

export interface Preferences extends GameChoices {
  /** As typed, and empty if the player goes by their alias. */
  name: string;
  /** The player's generated name, in English. */
  alias: string;
  /** The name of the second player on one device. */
  partner: string;
  mark: Mark | "random";
  reactionsOnly: boolean;
  sound: boolean;
  notify: boolean;
  /** Whether a round of Ultimate has been played to its end, after which the sending rule needs no explaining. */
  knowsSending: boolean;
  /** Empty until the person has chosen one. */
  language: string;
}

export type Mood = "calm" | "thinking" | "worried" | "pleased" | "happy" | "sad" | "asleep";
