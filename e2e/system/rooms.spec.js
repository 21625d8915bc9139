import { setTimeout as pause } from "node:timers/promises";
import { storedMatches, storedRoom, storedState } from "../support/api.js";
import { startServer } from "../support/server.js";
import { gather } from "./support/group.js";
import { UNDER_LOAD, logLines, startNodes } from "./support/nodes.js";
import { startPostgres } from "./support/postgres.js";
import { expect, test } from "./support/test.js";

const KILLS = 5;
const ARENA_MS = 600_000;

/** One running event of each format, each with a bot. The league and the knockout are long enough to meet every fault. */
async function startEvents(own, servers, turnSeconds) {
  const open = (format, people, bestOf) =>
    own(gather(servers, { format, rules: { bestOf, turnSeconds } }, { people, bots: 1, thinkMs: 30 }));
  const events = {
    arena: await open("arena", 6, 1),
    league: await open("league", 9, 1),
    knockout: await open("knockout", 16, 3),
    winnerStays: await open("winnerStays", 3, 1),
  };
  const startedAt = Date.now();
  await Promise.all(Object.values(events).map((event) => event.start()));
  return { ...events, all: Object.values(events), startedAt };
}

async function expectEveryResultOnce({ all, league, knockout }, server) {
  await Promise.all(all.map((event) => event.ends()));
  for (const event of all) expect(await event.audit(server)).toEqual([]);
  expect(await storedMatches(server, league.code)).toHaveLength((10 * 9) / 2);
  expect(await storedMatches(server, knockout.code)).toHaveLength(16);
  expect(knockout.room.winners).toHaveLength(1);
}

async function expectNoMinutesLost({ arena, startedAt }, server, downMs) {
  const { msLeft } = await storedRoom(server, arena.code);
  expect(ARENA_MS - msLeft).toBeGreaterThan(0);
  expect(ARENA_MS - msLeft).toBeLessThan(Date.now() - startedAt - downMs);
}

test("kill -9 again and again, in events of every format, counts each result once", async ({ own }) => {
  test.slow();
  const server = await own(startServer({ ...UNDER_LOAD, "bot-delay-ms": 20 }));
  const events = await startEvents(own, [server], 30);
  let downMs = 0;

  for (let kill = 1; kill <= KILLS; kill++) {
    await Promise.all([events.arena.goesOn(), events.league.goesOn()]);
    await server.kill();
    const killedAt = Date.now();
    expect([events.league.room.phase, events.knockout.room.phase]).toEqual(["running", "running"]);
    await server.start();
    // The server answers requests shortly before it prints its address.
    downMs += (Date.now() - killedAt) / 2;
  }

  await events.arena.goesOn();
  await expectNoMinutesLost(events, server, downMs);
  await expectEveryResultOnce(events, server);
  expect(logLines(server)).toEqual([]);
});

test("on three nodes, a killed node and a long crash of PostgreSQL cost no result, match or minute", async ({
  own,
}) => {
  test.slow();
  const seconds = 8;
  const postgres = await own(startPostgres());
  const nodes = await startNodes(own, { database: postgres.url, "claim-after-seconds": seconds });
  const events = await startEvents(own, nodes, seconds);
  const goOn = () => Promise.all([events.arena.goesOn(), events.league.goesOn()]);

  await goOn();
  await nodes[0].kill();
  await goOn();
  await postgres.crash();
  expect([events.league.room.phase, events.knockout.room.phase]).toEqual(["running", "running"]);
  // The clock is the database's, so it can't be injected.
  await pause(seconds * 1000);
  await postgres.start();
  await goOn();
  await expectNoMinutesLost(events, nodes[1], seconds * 1000);
  await nodes[0].start();

  await expectEveryResultOnce(events, nodes[0]);
  expect(nodes.flatMap(logLines).join("\n")).not.toMatch(/Unexpected failure|\tat /);
});

test("downtime longer than the turn and the wait forfeits nobody, whether or not they had come", async ({ own }) => {
  const seconds = 5;
  const server = await own(startServer({ "claim-after-seconds": seconds }));
  const settings = { format: "knockout", rules: { turnSeconds: seconds, tiebreak: false } };
  const thinking = await own(gather([server], settings, { people: 2, thinkMs: 600_000 }));
  const late = await own(gather([server], settings, { people: 2, seated: false }));
  await Promise.all([thinking.start(), late.start()]);
  await thinking.reaches("a table", () => [thinking, late].every(({ members }) => members[0].you.table));
  const clock = async () => (await storedState(server, thinking.members[0].you.table)).round.msLeft;
  await expect.poll(clock).toBeGreaterThan(0);

  await server.kill();
  // A stopped process has no clock to inject.
  await pause(seconds * 1000);
  await server.start();
  await late.reaches("its organiser", () => late.organiser.isConnected);
  await expect.poll(clock).toBeGreaterThan(0);
  late.sitDown();
  await late.ends();

  expect(await late.audit(server)).toEqual([]);
  expect(logLines(server)).toEqual([]);
});

test("200 programs behind one address join and play an arena at the default limits", async ({ own }) => {
  test.slow();
  const server = await own(startServer());
  const arena = await own(gather([server], { format: "arena" }, { people: 200, thinkMs: 100 }));
  const played = ({ you: { standing } }) => standing.won + standing.drawn + standing.lost;

  await arena.start();
  await arena.reaches("two matches each", () => arena.members.every((member) => played(member) >= 2), 90_000);
  await arena.ends();

  expect(await arena.audit(server)).toEqual([]);
  expect(logLines(server)).toEqual([]);
});
