const startsWith = (moves, start) => start.every((cell, index) => moves[index] === cell);

/** All that any client has seen of one open-ended lobby, and each way in which that doesn't add up. */
export class Ledger {
  faults = [];
  version = 0;
  turn = 0;
  #boardByTurn = new Map();
  #movesByRound = new Map();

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
    const stored = new Map([state.round, ...finishedRounds].map((round) => [round.number, round.moves]));
    // The server keeps the last 100 finished rounds.
    const oldestKept = finishedRounds.length === 100 ? finishedRounds[0].number : 1;
    for (const [number, seen] of this.#movesByRound) {
      if (number >= oldestKept && !(stored.has(number) && startsWith(stored.get(number), seen))) {
        this.fault(`round ${number} lost moves: [${seen}] was seen, but [${stored.get(number) ?? ""}] is stored`);
      }
    }
  }

  #record({ version, turn, round }) {
    this.version = Math.max(this.version, version);
    this.turn = Math.max(this.turn, turn);
    if (!round) return;

    const board = this.#boardByTurn.get(turn) ?? round.board;
    if (board !== round.board) this.fault(`turn ${turn} has two boards: ${board} and ${round.board}`);
    this.#boardByTurn.set(turn, board);

    const moves = this.#movesByRound.get(round.number) ?? [];
    if (startsWith(round.moves, moves)) this.#movesByRound.set(round.number, round.moves);
    else if (!startsWith(moves, round.moves)) {
      this.fault(`round ${round.number} has two histories: [${moves}] and [${round.moves}]`);
    }
  }
}
