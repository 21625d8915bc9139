// The server's own engine and lobby, compiled for the browser. Each function loads it if need be.
/** @import { AnyAnalysis, ClientMessage, Estimate, StartedLobby, MoveSequence, NewLobby } from "../core/types.js" */
/** @import { MoveOutcome, PlayablePuzzle } from "./puzzles/types.js" */
import { RequestError } from "../core/errors.js";
import { assetUrl } from "../core/site.js";
import { WorkerLink } from "../core/worker.js";

const worker = new WorkerLink(assetUrl("js/engine.js"));

/**
 * Rejects with a RequestError, as the API does.
 * @param {string} name
 * @param {object[]} args
 */
async function ask(name, ...args) {
  const answer = await worker.ask({ name, args });
  if (answer.type === "error") throw new RequestError(answer.code);
  return answer;
}

export const engine = {
  isStarted: () => worker.isStarted,
  start: () => worker.start(),
  /** @type {(lobby: Omit<NewLobby, "key">) => Promise<StartedLobby>} the first state; the fields are those of a POST */
  open: (lobby) => ask("open", lobby),
  /** @type {(game: StartedLobby, command: ClientMessage) => Promise<StartedLobby>} */
  apply: (game, command) => ask("apply", game, command),
  /** @type {(game: StartedLobby) => Promise<StartedLobby>} after the computer's move, or the loss on time if none is left */
  proceed: (game) => ask("proceed", game),
  /** @type {(game: StartedLobby) => Promise<StartedLobby>} with a full turn on the clock */
  resume: (game) => ask("resume", game),
  /** @type {(sequence: MoveSequence & {from?: number}) => Promise<AnyAnalysis>} */
  analyse: (sequence) => ask("analyse", sequence),
  /** @type {(sequence: MoveSequence) => Promise<Estimate>} for the position at its end */
  hint: (sequence) => ask("hint", sequence),
  /** @type {(sequence: MoveSequence) => Promise<{estimates: Estimate[]}>} for each position that has a move to make */
  estimate: (sequence) => ask("estimate", sequence),
  /** @type {(day: number) => Promise<{puzzles: PlayablePuzzle[]}>} for a day that is counted from 1 January 2026 */
  puzzles: (day) => ask("puzzles", { day }),
  /** @type {(puzzle: MoveSequence, cell: number) => Promise<MoveOutcome>} */
  playPuzzle: (puzzle, cell) => ask("playPuzzle", puzzle, { cell }),
};
