import { isDeepStrictEqual } from "node:util";
import { Ledger } from "./ledger.js";

const MARKS = ["X", "O"];
const repeated = (values) => values.filter((value, index) => values.indexOf(value) !== index);

/** All that any client has seen of one event whose players stay to the end, and every contradiction in it. */
export class Books {
  #faults = [];
  #ledgers = new Map();
  #results = new Map();

  constructor(code) {
    this.code = code;
  }

  get faults() {
    return [...this.#faults, ...this.ledgers.flatMap((ledger) => ledger.faults)];
  }

  /** One for each table. */
  get ledgers() {
    return [...this.#ledgers.values()];
  }

  /** How many results some player has been told of. */
  get results() {
    return this.#results.size;
  }

  fault(text) {
    this.#faults.push(`${this.code}: ${text}`);
  }

  ledgerOf(table) {
    if (!this.#ledgers.has(table)) this.#ledgers.set(table, new Ledger(table));
    return this.#ledgers.get(table);
  }

  seeRoom(room, before) {
    if (room.version < before?.version) this.fault(`version ${room.version} came after ${before.version}`);
    for (const id of repeated(room.tables.flatMap(({ X, O }) => [X, O]))) this.fault(`${id} is at two tables`);
  }

  seeYou({ last }) {
    if (last) this.#agree(last);
  }

  /** Compares what was seen with the finished room, its matches, and each match's own `state` and `rounds`. */
  audit(room, matches) {
    const tables = matches.map(({ table }) => table);
    for (const table of repeated(tables)) this.fault(`${table} is listed twice`);
    for (const table of [...this.#ledgers.keys(), ...this.#results.keys()]) {
      if (!tables.includes(table)) this.fault(`${table} was seen, but isn't listed`);
    }
    if (["league", "knockout"].includes(room.format)) {
      for (const pair of repeated(matches.map(({ X, O }) => [X, O].sort().join(" and "))))
        this.fault(`${pair} met twice`);
    }
    const tallies = new Map(room.players.map(({ id }) => [id, { points: 0, won: 0, drawn: 0, lost: 0 }]));
    for (const match of matches) {
      const winner = this.#auditMatch(room, match);
      for (const id of [match.X, match.O]) {
        const tally = tallies.get(id);
        tally[winner === null ? "drawn" : winner === id ? "won" : "lost"]++;
        tally.points = 2 * tally.won + tally.drawn;
      }
    }
    for (const { id, points, won, drawn, lost } of room.players) {
      if (!isDeepStrictEqual({ points, won, drawn, lost }, tallies.get(id))) {
        this.fault(
          `${id} stands at ${[points, won, drawn, lost]}, but the tables say ${Object.values(tallies.get(id))}`,
        );
      }
    }
    return this.faults;
  }

  /** Gives the winner in the table's own state, or the one drawn by lot. */
  #auditMatch(room, match) {
    const { table, result, state, rounds } = match;
    this.#agree(match);
    this.ledgerOf(table).audit(state, rounds);
    const seats = MARKS.map((mark) => room.players.find(({ name }) => name === state.seats[mark].name)?.id);
    if (!isDeepStrictEqual(seats, [match.X, match.O])) this.fault(`${table} seated ${seats}`);
    if (state.match.result?.reason !== "score" || rounds.some((round) => round.result.reason === "timeout")) {
      this.fault(
        `${table} wasn't played out: ${JSON.stringify([state.match.result, ...rounds.map((round) => round.result)])}`,
      );
    }
    const winner = match[state.match.result?.winner] ?? (room.format === "knockout" ? result?.winner : null);
    if (result?.winner !== winner) this.fault(`${table} was won by ${winner}, but counts as ${JSON.stringify(result)}`);
    return winner;
  }

  #agree({ table, result }) {
    const first = this.#results.get(table) ?? result;
    if (!isDeepStrictEqual(first, result)) this.fault(`${table} has two results: ${JSON.stringify([first, result])}`);
    this.#results.set(table, first);
  }
}
