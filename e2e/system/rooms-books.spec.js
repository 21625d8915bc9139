// The room tests rely on the checks in books.js, so this makes sure that each check notices a fault.
import { Books } from "./support/books.js";
import { expect, test } from "./support/test.js";

/** A league of two in which Ada has beaten Ben. */
function league() {
  const round = { number: 1, moves: [0, 3, 1, 4, 2], result: { winner: "X", reason: "line" } };
  const seats = { X: { name: "Ada" }, O: { name: "Ben" } };
  const score = { X: 1, O: 0, draws: 0 };
  const state = { version: 7, round, seats, match: { score, result: { winner: "X", reason: "score" } } };
  const match = { table: "K7QM2XPA", X: "1", O: "2", result: { winner: "1", reason: "score" }, state, rounds: [round] };
  const players = [
    { id: "1", name: "Ada", points: 2, won: 1, drawn: 0, lost: 0 },
    { id: "2", name: "Ben", points: 0, won: 0, drawn: 0, lost: 1 },
  ];
  return { books: new Books("R00MR00M"), room: { format: "league", players, tables: [] }, matches: [match], match };
}

const FAULTS = {
  "stands at 4,2,0,0": ({ room }) => Object.assign(room.players[0], { points: 4, won: 2 }),
  "is listed twice": ({ matches, match }) => matches.push(match),
  "met twice": ({ matches, match }) => matches.push({ ...match, table: "AAAAAAAA" }),
  "isn't listed": ({ books }) => books.ledgerOf("AAAAAAAA"),
  "was won by 2": ({ match }) => (match.state.match.result.winner = "O"),
  "seated 2,2": ({ match }) => (match.state.seats.X.name = "Ben"),
  abandoned: ({ match }) => (match.state.match.result.reason = "abandoned"),
  timeout: ({ match }) => (match.rounds[0].result.reason = "timeout"),
  "the rounds say": ({ match }) => (match.state.match.score.X = 2),
  "two results": ({ books, match }) => books.seeYou({ last: { ...match, result: { winner: null, reason: "score" } } }),
  "at two tables": ({ books, match }) => books.seeRoom({ tables: [match, match] }),
  "came after": ({ books }) => books.seeRoom({ version: 2, tables: [] }, { version: 3 }),
};

test("the books pass a sound event, and notice each kind of fault", () => {
  const audit = ({ books, room, matches }) => books.audit(room, matches).join("\n");
  expect(audit(league())).toBe("");

  for (const [noticed, spoil] of Object.entries(FAULTS)) {
    const event = league();
    spoil(event);
    expect(audit(event)).toContain(noticed);
  }
});
