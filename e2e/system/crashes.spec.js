import { startServer } from "../support/server.js";
import { createLobby, newKey, post, readiness, storedState } from "../support/api.js";
import { join, startCrowd } from "./support/crowd.js";
import { fillDisk, freeDisk } from "./support/machine.js";
import { UNDER_LOAD, logLines } from "./support/nodes.js";
import { expect, test } from "./support/test.js";
import { openSocket } from "./support/socket.js";

const KILLS = 8;
const BOT_WAITS = { "bot-delay-ms": 600_000 };

test("kill -9 under load, again and again, loses no move and no seat", async ({ own }) => {
  test.slow();
  const server = await own(startServer(UNDER_LOAD));
  const crowd = await own(startCrowd([server]));

  for (let kill = 1; kill <= KILLS; kill++) {
    await server.kill();
    await server.start();
    await crowd.plays({ turns: 2 * kill });
  }

  expect(await crowd.audit(server)).toEqual([]);
  expect(logLines(server)).toEqual([]);
});

test("a bot that was due at a kill -9 moves exactly once, however many sockets come back", async ({ own }) => {
  const server = await own(startServer(BOT_WAITS));
  const lobby = await createLobby(server, { opponent: "bot" });
  const player = await own(openSocket(server, lobby));
  player.move(4);
  const before = await player.seesMoves(1);

  await server.kill();
  await server.start({ "bot-delay-ms": 0 });
  const tabs = await Promise.all([1, 2, 3, 4].map(() => own(openSocket(server, lobby))));
  const seen = await Promise.all(tabs.map((tab) => tab.seesMoves(2)));

  // A clean stop would finish a second move, if one were on its way.
  await server.restart();
  const stored = await storedState(server, lobby.code);
  expect(stored).toMatchObject({ version: before.version + 1, round: { moves: [4, expect.any(Number)], toMove: "X" } });
  for (const state of seen) expect(state.round).toEqual(stored.round);
});

test("SIGTERM under load tells players of every stored move, then closes their sockets with 1001", async ({ own }) => {
  const server = await own(startServer(UNDER_LOAD));
  const crowd = await own(startCrowd([server]));

  await server.stop("SIGTERM");
  await expect.poll(() => crowd.players.every((player) => player.closeCodes.length > 0)).toBe(true);
  expect(new Set(crowd.players.flatMap((player) => player.closeCodes))).toEqual(new Set([1001]));
  crowd.leave();
  await server.start();

  for (const { ledger, players } of crowd.tables) {
    const { turn } = await storedState(server, ledger.code);
    expect(players.map((player) => player.turn)).toEqual(players.map(() => turn));
  }
  crowd.arrive();
  await crowd.plays();
  expect(await crowd.audit(server)).toEqual([]);
  expect(logLines(server)).toEqual([]);
});

test("on a full disk a move is refused and shown to nobody, and works once there is room", async ({ own }) => {
  const server = await own(startServer());
  const lobby = await createLobby(server);
  const guestKey = await join(server, lobby.code);
  const host = await own(openSocket(server, lobby));
  const guest = await own(openSocket(server, { ...lobby, key: guestKey }));

  fillDisk(server);
  host.move(0);
  expect(await host.sees("error")).toMatchObject({ code: "unavailable" });
  await expect.poll(() => host.all("state").map((state) => state.round.moves)).toEqual([[], []]);
  expect((await storedState(server, lobby.code)).round.moves).toEqual([]);
  expect(await readiness(server)).toBe(503);
  expect(await (await post(server, { key: newKey() })).json()).toMatchObject({ status: 503, code: "unavailable" });

  freeDisk(server);
  await expect.poll(() => readiness(server)).toBe(200);
  host.move(8);
  await guest.seesMoves(1);
  expect(guest.all("state").map((state) => state.round.moves)).toEqual([[], [8]]);
  expect(guest.all("error")).toEqual([]);
});

test("a bot whose move met a full disk makes it unasked once there is room", async ({ own }) => {
  const server = await own(startServer({ "bot-delay-ms": 0 }));
  const lobby = await createLobby(server, { opponent: "bot", mark: "O", start: { opener: "O", moves: [4] } });

  fillDisk(server);
  const player = await own(openSocket(server, lobby));
  await expect.poll(() => server.output).toContain("The database failed");
  expect(player.state.round.moves).toEqual([4]);

  freeDisk(server);
  expect((await player.seesMoves(2)).round).toMatchObject({ moves: [4, expect.any(Number)], toMove: "O" });
});

test("a disk that fills under load loses nothing, even with a kill -9, and is logged once", async ({ own }) => {
  const server = await own(startServer(UNDER_LOAD));
  const crowd = await own(startCrowd([server]));
  const friends = crowd.tables.filter((table) => table.opponent === "friend");
  const fillUntilRefused = async () => {
    crowd.players.forEach((player) => player.errors.clear());
    fillDisk(server);
    const unaware = () => friends.filter(({ players }) => !players.some((each) => each.errors.has("unavailable")));
    await expect.poll(() => unaware().length).toBe(0);
  };

  await fillUntilRefused();
  freeDisk(server);
  await crowd.plays();
  expect(logLines(server)).toEqual([
    expect.stringContaining("The database failed"),
    expect.stringContaining("The database stores again"),
  ]);

  await fillUntilRefused();
  await server.kill();
  await server.start();
  await crowd.plays();
  expect(await crowd.audit(server)).toEqual([]);
});
