import { setTimeout as pause } from "node:timers/promises";
import { createLobby, readiness } from "../support/api.js";
import { RESUMES_WITHIN_MS, join, startCrowd } from "./support/crowd.js";
import { logLines, startNodes } from "./support/nodes.js";
import { Owner } from "./support/owner.js";
import { PASSWORD, postgresUrl, startPostgres } from "./support/postgres.js";
import { startRelay } from "./support/relay.js";
import { expect, test } from "./support/test.js";
import { openSocket } from "./support/socket.js";

const LISTENERS = "FROM pg_stat_activity WHERE application_name = 'listener'";
/** More turns than the nodes' polls alone could carry in this time, so it shows that notifications flow. */
const AT_FULL_SPEED = { turns: 40, withinMs: 20_000 };

const cluster = new Owner();
let postgres, relay, nodes, crowd;

test.beforeAll(async () => {
  postgres = await cluster.own(startPostgres());
  relay = await cluster.own(startRelay(postgres.port));
  nodes = await startNodes((node) => cluster.own(node), {
    database: postgres.url,
    "notify-database": `${postgresUrl(relay.port)}?application_name=listener`,
    "claim-after-seconds": 0,
  });
});

test.afterAll(() => cluster.dispose());

test.beforeEach(async ({ own }) => {
  crowd = await own(startCrowd(nodes, { thinkMs: 40 }));
});

async function expectNothingLost() {
  for (const node of nodes) {
    expect(await crowd.audit(node)).toEqual([]);
    expect(logLines(node).join("\n")).not.toMatch(/Unexpected failure|\tat /);
    for (const secret of [PASSWORD, encodeURIComponent(PASSWORD)]) expect(node.output).not.toContain(secret);
  }
}

/** Two idle friends, X on the first node and O on the second. */
async function seatFriends(own, settings) {
  const lobby = await createLobby(nodes[0], settings);
  const key = await join(nodes[1], lobby.code);
  const host = await own(openSocket(nodes[0], lobby));
  const guest = await own(openSocket(nodes[1], { ...lobby, key }));
  await host.sees("presence", ({ online }) => online.length === 2);
  return { lobby, host, guest };
}

test("the players of a killed node play on elsewhere, and one who stays away goes offline by lease", async ({
  own,
}) => {
  const { host } = await seatFriends(own);

  await nodes[1].kill();
  await crowd.plays();
  await nodes[1].start();
  await host.sees("presence", ({ online }) => online.join() === "X");

  host.send({ type: "claim", turn: host.state.turn });
  const { match } = await host.sees("state", ({ phase }) => phase === "matchOver");
  expect(match.result).toEqual({ winner: "X", reason: "abandoned" });
  await expectNothingLost();
});

test("a node paused past its lease holds up nobody else, and catches up when it is resumed", async ({ own }) => {
  const { lobby, host, guest } = await seatFriends(own);
  const paused = nodes[1];
  // The last at each table only watches.
  const elsewhere = crowd.tables.filter(({ players }) => players.at(-1).server === paused);
  const theirPlayers = elsewhere.map((table) => ({ ...table, players: table.players.slice(0, -1) }));
  expect(elsewhere.map((table) => table.opponent)).toEqual(expect.arrayContaining(["friend", "bot"]));

  process.kill(paused.pid, "SIGSTOP");
  await crowd.plays({ tables: theirPlayers });
  host.move(4);
  await host.sees("presence", ({ online }) => online.join() === "X");
  await crowd.plays({ tables: theirPlayers });
  // Legal in the stored lobby, but not in the paused node's copy.
  guest.send({ type: "move", turn: host.state.turn, cell: 0 });

  process.kill(paused.pid, "SIGCONT");
  await Promise.all([crowd.plays(), host.sees("presence", ({ online }) => online.length === 2, RESUMES_WITHIN_MS)]);
  await guest.seesMoves(2);
  expect(guest.all("error")).toEqual([]);
  expect((await own(openSocket(nodes[2], lobby))).state.round.moves).toEqual([4, 0]);
  await expectNothingLost();
});

test("when PostgreSQL crashes the nodes say so, keep their sockets, and resume when it is back", async () => {
  await postgres.crash();
  for (const node of nodes) expect(await readiness(node)).toBe(503);
  await expect.poll(() => crowd.players.some((player) => player.errors.has("unavailable"))).toBe(true);

  await postgres.start();
  expect(postgres.output).toContain("automatic recovery in progress");
  await crowd.plays();
  await crowd.plays(AT_FULL_SPEED);

  for (const node of nodes) await expect.poll(() => readiness(node)).toBe(200);
  expect(crowd.players.flatMap((player) => player.closeCodes)).toEqual([]);
  await expectNothingLost();
});

test("nodes whose listening connections are terminated listen again", async () => {
  expect(await postgres.query(`SELECT pg_terminate_backend(pid) ${LISTENERS}`)).toEqual(["t", "t", "t"]);

  await crowd.plays();
  await crowd.plays(AT_FULL_SPEED);
  await expectNothingLost();
});

test("nodes whose listening connections go silent play on by polling, and then listen again", async () => {
  relay.swallow();
  await crowd.plays({ turns: 3, withinMs: 20_000 });

  relay.mend();
  await crowd.plays();
  await crowd.plays(AT_FULL_SPEED);
  await expectNothingLost();
});

test("an outage longer than the turn clock forfeits nobody, even on a node that missed the last move", async ({
  own,
}) => {
  const turnSeconds = 5;
  const { host, guest } = await seatFriends(own, { turnSeconds });
  await guest.sees("state", ({ round }) => round.msLeft > 0);

  process.kill(nodes[1].pid, "SIGSTOP");
  host.move(4);
  await host.seesMoves(1);
  await postgres.crash();
  // The node with the old copy must reconnect first.
  process.kill(nodes[0].pid, "SIGSTOP");
  process.kill(nodes[1].pid, "SIGCONT");
  // The clock is the database's, so it can't be injected.
  await pause(turnSeconds * 1000);
  await postgres.start();

  const { round } = await guest.sees("state", ({ round }) => round.moves.length === 1 && round.msLeft !== 0);
  process.kill(nodes[0].pid, "SIGCONT");
  expect(round).toMatchObject({ result: null, toMove: "O" });
  await crowd.plays();
  await expectNothingLost();
});
