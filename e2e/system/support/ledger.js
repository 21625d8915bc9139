import { isDeepStrictEqual } from "node:util";

const startsWith = (moves, start) => start.every((cell, index) => moves[index] === cell);

/** All that any client has seen of one open-ended lobby, and every contradiction in it. */
export class Ledger {
  faults = [];
  version = 0;
  turn = 0;
  /** How many of the seen moves and results the last audit compared with the store. */
  checked = { moves: 0, results: 0 };
  #boardByTurn = new Map();
  #movesByRound = new Map();
  #resultByRound = new Map();

  constructor(code) {
    this.code = code;
  }

  fault(text) {
    this.faults.push(`${this.code}: ${text}`);
  }

  /** Gives the function that records one socket's states. Call it just before that socket's hello. */
  witness() {
    let last = { version: this.version, by: "anyone saw before this socket opened" };
    return (state) => {
      if (state.version < last.version) this.fault(`version ${state.version} is below the ${last.version} ${last.by}`);
      last = { version: state.version, by: "this socket saw" };
      this.#record(state);
    };
  }

  /** Compares what was seen with the server's state and its finished rounds, read in that order. */
  audit(state, finishedRounds) {
    if (state.version < this.version) this.fault(`version ${this.version} was seen, but ${state.version} is stored`);
    const stored = new Map([state.round, ...finishedRounds].map((round) => [round.number, round]));
    // The server keeps the last 100 finished rounds.
    const oldestKept = finishedRounds.length === 100 ? finishedRounds[0].number : 1;
    this.checked = { moves: 0, results: 0 };
    for (const number of this.#movesByRound.keys()) {
      if (number >= oldestKept) this.#auditRound(number, stored.get(number));
    }
    if (oldestKept === 1) this.#auditScore(state, finishedRounds);
  }

  #auditRound(number, { moves, result } = { moves: [], result: null }) {
    const [seenMoves, seenResult] = [this.#movesByRound.get(number), this.#resultByRound.get(number)];
    this.checked.moves += seenMoves.length;
    if (!startsWith(moves, seenMoves)) {
      this.fault(`round ${number} lost moves: [${seenMoves}] was seen, but [${moves}] is stored`);
    }
    if (!seenResult) return;
    this.checked.results++;
    if (!isDeepStrictEqual(result, seenResult)) {
      this.fault(`round ${number} lost its result: ${JSON.stringify(seenResult)} became ${JSON.stringify(result)}`);
    }
  }

  #auditScore({ match, round }, finishedRounds) {
    const tally = { X: 0, O: 0, draws: 0 };
    for (const { result } of [...finishedRounds.filter(({ number }) => number < round.number), round]) {
      if (result) tally[result.winner ?? "draws"]++;
    }
    if (!isDeepStrictEqual(match.score, tally)) {
      this.fault(`the score is ${JSON.stringify(match.score)}, but the rounds say ${JSON.stringify(tally)}`);
    }
  }

  #record({ version, turn, round }) {
    this.version = Math.max(this.version, version);
    this.turn = Math.max(this.turn, turn);
    if (!round) return;

    const board = this.#boardByTurn.get(turn) ?? round.board;
    if (board !== round.board) this.fault(`turn ${turn} has two boards: ${board} and ${round.board}`);
    this.#boardByTurn.set(turn, board);

    if (round.result && !this.#resultByRound.has(round.number)) this.#resultByRound.set(round.number, round.result);

    const moves = this.#movesByRound.get(round.number) ?? [];
    if (startsWith(round.moves, moves)) this.#movesByRound.set(round.number, round.moves);
    else if (!startsWith(moves, round.moves)) {
      this.fault(`round ${round.number} has two histories: [${moves}] and [${round.moves}]`);
    }
  }
}
