// The shapes that the server sends (see docs/protocol.md), and those that the page's modules share.

type Mark = "X" | "O";
type Level = "easy" | "medium" | "hard" | "unbeatable";
type Variant = "classic" | "vanishing";
type Opponent = "friend" | "bot" | "local";
type Value = "win" | "draw" | "loss";
type Offer = { by: Mark; what: "draw" | "undo" };
type Seat = { name: string; bot: Level | null; ready: boolean };
type RoundResult = { winner: Mark | null; reason: string; lines?: number[][] };

interface Rules {
  opponent: Opponent;
  bestOf: number;
  turnSeconds: number;
  variant: Variant;
  tiebreak: boolean;
  chat: "all" | "reactions";
}

/** All that the analysis needs to know about a round. */
interface Line {
  variant: string;
  opener: string;
  moves: number[];
}

interface Position {
  board: string;
  nextToVanish?: Record<Mark, number | null> | null;
  result: RoundResult | null;
}

interface Round extends Line, Position {
  opener: Mark;
  match: number;
  number: number;
  given: number;
  takeBacks: number;
  toMove: Mark | null;
  msLeft: number | null;
}

interface State {
  code: string;
  version: number;
  turn: number;
  phase: "waiting" | "playing" | "roundOver" | "matchOver";
  host: Mark;
  rules: Rules;
  seats: Record<Mark, Seat | null>;
  match: {
    number: number;
    round: number;
    score: Record<Mark | "draws", number>;
    result: { winner: Mark | null; reason: string } | null;
  };
  round: Round | null;
  offer: Offer | null;
  declined: Offer[];
}

/** A lobby whose first round has begun. */
interface Game extends State {
  seats: Record<Mark, Seat>;
  round: Round;
}

type Presence = { online: Mark[]; watchers: number; claimInMs?: number | null };
type ChatLine = { seq: number; mark: Mark; text?: string; reaction?: string };
type SeatRequest = { request: string; mark: Mark };

type ServerMessage =
  | { type: "you"; marks: Mark[]; build: string }
  | ({ type: "state" } & State)
  | ({ type: "presence" } & Presence)
  | ({ type: "chat" } & ChatLine)
  | ({ type: "seatRequest" } & SeatRequest)
  | ({ type: "seatAnswer"; accepted: boolean; lapsed?: true } & SeatRequest)
  | { type: "error"; code: string }
  | { type: "pong" };

type Command = { type: string; turn?: number; cell?: number; [field: string]: unknown };
type LinkStatus = "connecting" | "open" | "lost" | "blocked" | "missing";
type Session = import("./lobby/session.js").Session;

type Prospects = { mark: Mark; cells: Record<string, Value>; hint: { cell: number; note: string | null } };
type JudgedMove = { mark: Mark; cell: number; before: Value; after: Value; best: number[]; note: string | null };

interface Analysis {
  moves: JudgedMove[];
  next: Prospects | null;
  positions: (Position & { next: Prospects | null })[];
}

interface Preferences {
  name: string;
  level: Level;
  mark: Mark | "random";
  bestOf: number;
  turnSeconds: number;
  vanishing: boolean;
  tiebreak: boolean;
  reactionsOnly: boolean;
  sound: boolean;
  language: string;
}

/** What this browser remembers about a lobby. Rounds are named by `roundId`, chat lines by `seq`. */
interface SavedGame {
  key?: string;
  visited?: number;
  marks?: Mark[];
  hinted?: string;
  recorded?: string;
  chatMuted?: boolean;
  chatHeard?: number;
  chatRead?: number;
}

type LevelRecord = { won: number; drawn: number; lost: number; streak: number; best: number };

/** A screen fills `main` and stops all its work when the signal aborts. */
type ShowScreen = (main: HTMLElement, signal: AbortSignal) => void | Promise<void>;
type Child = Node | string | false | null | undefined;
type IconName = keyof typeof import("./ui/icons.js").PATHS;

/** A button. With `symbol`, or the style `round`, its label is read out but not shown. */
interface Action {
  id: string;
  label: string;
  run: () => unknown;
  icon?: IconName;
  symbol?: string;
  style?: "primary" | "round" | "danger";
  disabled?: boolean;
}

/** A badge on a square, with the words that a screen reader says for it. */
type Flag = { kind: "mistake" | "better" | "hint" | Value; label: string; text?: string };

/** The message under the board. It is announced when its `id` (or else its text) changes, unless `silent`. */
interface Note {
  text: string;
  id?: string;
  tone?: "ask" | "star";
  silent?: boolean;
  actions?: Action[];
  flags?: Record<number, Flag>;
}

interface BoardView extends Position {
  /** The mark that a tap would place, if a tap is allowed. */
  playable?: Mark | null;
  pending?: { cell: number; mark: Mark } | null;
  last?: number;
  flags?: Record<number, Flag>;
}
