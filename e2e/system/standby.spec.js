import { call, createLobby, newKey, post, readiness, storedState } from "../support/api.js";
import { startServer } from "../support/server.js";
import { startCrowd } from "./support/crowd.js";
import { UNDER_LOAD } from "./support/nodes.js";
import { startPostgres } from "./support/postgres.js";
import { openSocket } from "./support/socket.js";
import { expect, test } from "./support/test.js";

let primary, standby, nodes;

test.beforeEach(async ({ own }) => {
  primary = await own(startPostgres());
  standby = await own(startPostgres({ standbyOf: primary }));
  // The second setting would hide the only sign that a commit didn't wait.
  await primary.configure({ synchronous_standby_names: "*", client_min_messages: "error" });
  // The standby comes first, to show that it is passed over.
  const database = primary.url.replace("@", `@127.0.0.1:${standby.port},`);
  nodes = await Promise.all([1, 2].map(() => own(startServer({ ...UNDER_LOAD, database }))));
});

/** X on the first node and O on the second. X's move reaches the primary, and not the stopped standby. */
async function moveWithoutStandby(own) {
  const lobby = await createLobby(nodes[0]);
  const host = await own(openSocket(nodes[0], lobby));
  const guest = await own(openSocket(nodes[1], { ...lobby, key: newKey() }, [{ type: "join" }]));
  // A load that was still under way would fail first, and the move would be refused without being written.
  await host.sees("presence", ({ online }) => online.length === 2);
  await guest.sees("state", ({ phase }) => phase === "playing");
  host.send({ type: "ping" });
  await host.sees("pong");

  await standby.crash();
  host.move(4);
  expect(await host.sees("error")).toMatchObject({ code: "unavailable" });
  expect((await primary.query("SELECT data FROM lobbies")).join()).toContain('"moves":[4]');
  return { lobby, host, guest };
}

async function expectNobodyToSeeIt({ lobby, host, guest }) {
  for (const node of nodes) {
    await expect.poll(() => readiness(node)).toBe(503);
    expect((await call(node, `lobbies/${lobby.code}`)).status).toBe(503);
    expect((await post(node, { key: newKey() })).status).toBe(503);
  }
  guest.send({ type: "move", turn: guest.state.turn + 1, cell: 0 });
  expect(await guest.sees("error")).toMatchObject({ code: "unavailable" });
  expect([host, guest].flatMap((socket) => socket.all("state")).flatMap(({ round }) => round?.moves ?? [])).toEqual([]);
}

test("a move that the standby lacks is shown to nobody, even after a restart, until the standby has it", async ({
  own,
}) => {
  const table = await moveWithoutStandby(own);
  await expectNobodyToSeeIt(table);
  await primary.crash();
  await primary.start();
  await expectNobodyToSeeIt(table);
  expect(nodes[0].output).toContain("synchronous standby");

  await standby.start();

  for (const socket of [table.host, table.guest]) expect((await socket.seesMoves(1)).round.moves).toEqual([4]);
});

test("a promotion loses only a move that nobody saw", async ({ own }) => {
  const table = await moveWithoutStandby(own);
  await expectNobodyToSeeIt(table);

  await primary.crash();
  await standby.start();
  await standby.query("SELECT pg_promote()");

  for (const node of nodes) await expect.poll(() => readiness(node)).toBe(200);
  expect((await storedState(nodes[1], table.lobby.code)).round.moves).toEqual([]);
  table.host.move(8);
  expect((await table.guest.seesMoves(1)).round.moves).toEqual([8]);
});

test("a standby that stops under load and is then promoted has every move that anyone saw", async ({ own }) => {
  const crowd = await own(startCrowd(nodes, { thinkMs: 20 }));

  await standby.crash();
  for (const node of nodes) await expect.poll(() => readiness(node)).toBe(503);
  await primary.crash();
  await standby.start();
  await standby.query("SELECT pg_promote()");

  await crowd.plays({ withinMs: 30_000 });
  expect(crowd.players.flatMap((player) => player.closeCodes)).toEqual([]);
  expect(await crowd.audit(nodes[0])).toEqual([]);
});
