// The protocol's types, which `npm run types` writes from its schemas, and the page's own beside them.
import type { BestOf, Level, Mark, Round, Seat, State, TurnSeconds } from "../../../target/types/protocol.js";

export type * from "../../../target/types/protocol.js";

/** A lobby whose first round has begun. */
export interface Game extends State {
  seats: Record<Mark, Seat>;
  round: Round;
}

/** All that the analysis needs to know about a round. */
export type Line = Pick<Round, "variant" | "opener" | "moves">;

export interface Preferences {
  /** As typed, and empty if the player goes by their alias. */
  name: string;
  /** The player's generated name, in English. */
  alias: string;
  /** The name of the second player on one device. */
  partner: string;
  level: Level;
  mark: Mark | "random";
  bestOf: BestOf;
  turnSeconds: TurnSeconds;
  vanishing: boolean;
  tiebreak: boolean;
  reactionsOnly: boolean;
  sound: boolean;
  notify: boolean;
  /** Empty until the person has chosen one. */
  language: string;
}

export type Mood = "calm" | "thinking" | "worried" | "pleased" | "happy" | "sad" | "asleep";
