import { createLobby, newKey, storedRounds, storedState } from "../../support/api.js";
import { Ledger } from "./ledger.js";
import { until } from "./machine.js";
import { Player } from "./player.js";
import { openSocket } from "./socket.js";

/** How soon play must resume once the parts are back. */
export const RESUMES_WITHIN_MS = 10_000;

/**
 * The load: lobbies in constant play, each with a watcher, half of them against the bot. A lobby's sockets start on
 * different servers, if there are several. It waits for their first `turns`.
 */
export async function startCrowd(servers, { lobbies = 12, thinkMs = 0, turns = 12, rules = {} } = {}) {
  const opening = Array.from({ length: lobbies }, (_, index) => openTable(servers, index, thinkMs, rules));
  const crowd = new Crowd(await Promise.all(opening));
  try {
    crowd.arrive();
    await crowd.plays({ turns, withinMs: 45_000 });
  } catch (error) {
    crowd.leave();
    throw error;
  }
  return crowd;
}

async function openTable(servers, index, thinkMs, { variant, pace }) {
  const from = (first) => servers.map((_, step) => servers[(first + step) % servers.length]);
  const [home] = from(index);
  const opponent = index % 2 === 0 ? "friend" : "bot";
  const { code, key } = await createLobby(home, {
    opponent,
    level: "easy",
    bestOf: 0,
    variant,
    pace: opponent === "friend" ? pace : "live",
  });
  const seats = [{ mark: "X", key }];
  if (opponent === "friend") seats.push({ mark: "O", key: await join(home, code) });

  const ledger = new Ledger(code);
  const players = [...seats, null].map(
    (seat, place) => new Player({ ledger, seat, servers: from(index + place), thinkMs }),
  );
  return { ledger, opponent, players };
}

/** Takes the free seat, and gives its key. */
export async function join(server, code) {
  const key = newKey();
  const guest = await openSocket(server, { code, key });
  guest.send({ type: "join" });
  await guest.sees("you", ({ marks }) => marks.length > 0);
  guest.dispose();
  return key;
}

class Crowd {
  constructor(tables) {
    this.tables = tables;
    this.players = tables.flatMap((table) => table.players);
  }

  arrive() {
    this.players.forEach((player) => player.connect());
  }

  leave() {
    this.players.forEach((player) => player.leave());
  }

  /** Waits until everyone at these tables has been shown new turns. */
  async plays({ turns = 4, withinMs = RESUMES_WITHIN_MS, tables = this.tables } = {}) {
    const goals = tables.map((table) => ({ ...table, goal: table.ledger.turn + turns }));
    const stuck = () => goals.filter(({ players, goal }) => players.some((player) => player.turn < goal));
    const describe = ({ ledger, opponent, players, goal }) =>
      `${ledger.code} (${opponent}) is at turns ${players.map((player) => player.turn)} of ${goal} ${ledger.faults}`;
    await until(
      () => stuck().length === 0,
      () => `play is stuck:\n${stuck().map(describe).join("\n")}`,
      withinMs,
    );
  }

  /** Ends play, and lists everything that was lost or contradicted. */
  async audit(server) {
    this.leave();
    for (const { ledger } of this.tables) {
      ledger.audit(await storedState(server, ledger.code), await storedRounds(server, ledger.code));
    }
    return this.tables.flatMap(({ ledger }) => ledger.faults);
  }

  dispose() {
    this.leave();
  }
}
