import { join } from "node:path";
import {
  call,
  createLobby,
  createRoom,
  newKey,
  post,
  storedMatches,
  storedRoom,
  storedRounds,
  storedState,
} from "../support/api.js";
import { JAR, startServer } from "../support/server.js";
import { join as takeSeat, startCrowd } from "./support/crowd.js";
import { gather } from "./support/group.js";
import { PROJECT, run } from "./support/machine.js";
import { UNDER_LOAD, logLines } from "./support/nodes.js";
import { startPostgres } from "./support/postgres.js";
import { openSocket } from "./support/socket.js";
import { expect, test } from "./support/test.js";

const NO_HISTORY = 3;
const BUILD_WITHIN_MS = 600_000;
const BOT_WAITS = { "bot-delay-ms": 600_000 };
let release;

test.beforeAll(async () => {
  test.setTimeout(BUILD_WITHIN_MS);
  const { status, out, err } = await run([join(PROJECT, "scripts/build-release")], { timeout: BUILD_WITHIN_MS });
  test.skip(status === NO_HISTORY && process.env.CI !== "true", err);
  expect(status, err).toBe(0);
  release = { jar: join(out.trim(), "noughts.jar") };
});

/** Sends a command for the current turn, and waits until every socket has seen what it did. */
async function act(sockets, actor, command) {
  const { version, turn } = actor.state;
  actor.send({ turn, ...command });
  for (const socket of sockets) await socket.sees("state", (state) => state.version > version);
}

/** Makes lobbies that between them use everything that can be stored. */
async function furnish(own, server) {
  const friends = await createLobby(server, { name: "Zoë 😀", bestOf: 5, tiebreak: true });
  const guest = { ...friends, key: await takeSeat(server, friends.code) };
  const [x, o] = [await own(openSocket(server, friends)), await own(openSocket(server, guest))];
  for (const [index, cell] of [0, 3, 1, 4, 2].entries()) await act([x, o], index % 2 ? o : x, { type: "move", cell });
  for (const player of [x, o]) await act([x, o], player, { type: "ready" });
  await act([x, o], o, { type: "move", cell: 4 });
  await act([x, o], x, { type: "offer", what: "draw" });
  await act([x, o], o, { type: "answer", what: "draw", accept: false });
  await act([x, o], o, { type: "offer", what: "undo" });
  x.send({ type: "chat", text: 'Good "game" 👋' });
  o.send({ type: "react", id: "gg" });
  await x.sees("chat", ({ seq }) => seq === 2);
  o.dispose();
  await x.sees("presence", ({ online }) => online.length === 1);
  const asker = await own(openSocket(server, { ...friends, key: newKey() }));
  await act([x], asker, { type: "askSeat", mark: "O" });
  [x, asker].forEach((socket) => socket.dispose());

  const start = { opener: "O", moves: [4, 0, 8, 2, 1, 7] };
  return [
    friends,
    await createLobby(server, { mark: "O", turnSeconds: 30, chat: "reactions" }),
    await createLobby(server, { opponent: "bot", level: "unbeatable", variant: "vanishing", bestOf: 0, start }),
    await createLobby(server, { opponent: "local", bestOf: 1 }),
  ];
}

/** All that a key's holder can learn about a lobby. */
async function everything(server, lobby) {
  const socket = await openSocket(server, lobby);
  socket.send({ type: "ping" });
  await socket.sees("pong");
  socket.dispose();
  return {
    marks: socket.all("you")[0].marks,
    chat: socket.all("chat"),
    requests: socket.all("seatRequest"),
    state: await storedState(server, lobby.code),
    rounds: await storedRounds(server, lobby.code),
  };
}

for (const kind of ["SQLite", "PostgreSQL"]) {
  test(`a ${kind} database that the release wrote opens whole, and the release can open it again`, async ({ own }) => {
    const database = kind === "SQLite" ? {} : { database: (await own(startPostgres())).url };
    const server = await own(startServer({ ...BOT_WAITS, ...database }, release));
    const lobbies = await furnish(own, server);
    const readAll = () => Promise.all(lobbies.map((lobby) => everything(server, lobby)));
    const written = await readAll();
    expect(written[0]).toMatchObject({ chat: [{}, {}], requests: [{}], rounds: [{}] });

    for (const jar of [JAR, release.jar]) {
      server.jar = jar;
      await server.restart();
      expect(await readAll()).toMatchObject(written);
    }
    expect(logLines(server)).toEqual([]);
  });
}

test("a node of the release and a new one serve the same lobbies, as in a rolling upgrade", async ({ own }) => {
  const options = { ...UNDER_LOAD, database: (await own(startPostgres())).url };
  const old = await own(startServer(options, release));
  const before = await own(startCrowd([old], { lobbies: 2, thinkMs: 20 }));
  const current = await own(startServer(options));
  const across = await own(startCrowd([old, current], { lobbies: 4, thinkMs: 20 }));

  const lobby = await createLobby(old);
  await takeSeat(current, lobby.code);
  const host = await own(openSocket(current, lobby));
  const asker = await own(openSocket(old, { ...lobby, key: newKey() }));
  await asker.sees("presence", ({ online }) => online.join() === "X");
  asker.send({ type: "askSeat", mark: "O" });
  host.send({ type: "grantSeat", request: (await host.sees("seatRequest")).request, accept: false });
  expect(await asker.sees("seatAnswer")).toMatchObject({ accepted: false });
  host.send({ type: "chat", text: "hello" });
  expect(await asker.sees("chat")).toMatchObject({ text: "hello" });

  for (const crowd of [before, across]) {
    await crowd.plays();
    expect([...(await crowd.audit(old)), ...(await crowd.audit(current))]).toEqual([]);
  }
  expect([old, current].flatMap(logLines)).toEqual([]);
});

test("the release serves a lobby in which a new node has kept chat and stopped the clock", async ({ own }) => {
  const options = { ...UNDER_LOAD, database: (await own(startPostgres())).url };
  const [old, current] = [await own(startServer(options, release)), await own(startServer(options))];
  const lobby = await createLobby(current, { opponent: "local", turnSeconds: 600 });
  const player = await own(openSocket(current, lobby));
  player.send({ type: "chat", text: "hello" });
  for (let count = 0; count < 60; count++) player.send({ type: "react", id: "wow" });
  await player.sees("chat", ({ seq }) => seq === 61);
  player.dispose();
  await current.restart();
  const watcher = await own(openSocket(current, { code: lobby.code }));

  const { chat, state } = await everything(old, lobby);

  expect(watcher.all("state")[0].round.msLeft).toBeNull();
  expect(chat).toEqual([player.all("chat")[0], ...player.all("chat").slice(-50)]);
  expect(state).toMatchObject({ phase: "playing" });
  await watcher.sees("state", ({ round }) => round.msLeft > 0);
  expect([old, current].flatMap(logLines)).toEqual([]);
});

test("the release refuses a lobby that has outgrown it, harms nothing, and serves it again once it can", async ({
  own,
}) => {
  const postgres = await own(startPostgres());
  const options = { ...UNDER_LOAD, database: postgres.url };
  const [old, current] = [await own(startServer(options, release)), await own(startServer(options))];
  const lobby = await createLobby(old, { bestOf: 1 });
  const guest = { ...lobby, key: await takeSeat(old, lobby.code) };
  const [x, o] = [await own(openSocket(current, lobby)), await own(openSocket(current, guest))];
  const onOld = await own(openSocket(old, guest));
  const rows = () => postgres.query("SELECT format, stamp, data FROM lobbies");

  async function expectRefused(command) {
    const before = await rows();
    const errors = onOld.all("error").length;
    onOld.send({ turn: x.state.turn, ...command });
    await onOld.sees("error", ({ code }) => onOld.all("error").length > errors && code === "unavailable");
    expect((await call(old, `lobbies/${lobby.code}`)).status).toBe(503);
    expect(await rows()).toEqual(before);
  }

  await act([x, o, onOld], o, { type: "leave" });
  await act([x, o], x, { type: "changeRules", rules: { variant: "ultimate" } });
  await expectRefused({ type: "ready" });
  await act([x, o], o, { type: "agreeRules" });
  await expectRefused({ type: "move", cell: 4 });
  await act([x, o], o, { type: "resign" });
  await act([x, o], x, { type: "changeRules", rules: { variant: "vanishing", bestOf: 3 } });
  await act([x, o, onOld], o, { type: "agreeRules" });

  await act([x, o, onOld], x, { type: "move", cell: 0 });
  await act([x, o, onOld], onOld, { type: "move", cell: 4 });
  expect(x.state).toMatchObject({ rules: { bestOf: 3 }, round: { variant: "vanishing", moves: [0, 4] } });
  expect((await storedRounds(current, lobby.code)).map(({ variant }) => variant)).toEqual(["classic", "ultimate"]);

  const deletion = { method: "DELETE", headers: { Authorization: `Bearer ${lobby.key}` } };
  expect((await fetch(`${current.url}api/v1/lobbies/${lobby.code}`, deletion)).status).toBe(204);
  await onOld.sees("error", ({ code }) => code === "lobby_not_found");
  expect(logLines(current)).toEqual([]);
  expect(logLines(old).filter((line) => !line.includes("needs a newer Noughts"))).toEqual([]);
});

test("the release leaves rooms and their tables alone, even when it is short of space", async ({ own }) => {
  const options = { ...UNDER_LOAD, database: (await own(startPostgres())).url };
  const old = await own(startServer({ ...options, "max-lobbies": 4 }, release));
  const current = await own(startServer(options));
  const crowd = await own(startCrowd([old, current], { lobbies: 2, thinkMs: 20 }));
  const unused = await createRoom(current);
  const league = await own(gather([current], { format: "league" }, { people: 4, seated: false }));
  await league.start();
  const [{ table }] = await storedMatches(current, league.code);
  await expect.poll(async () => (await call(current, `lobbies/${table}`)).status).toBe(200);

  for (const code of [unused.code, league.code, table]) expect((await call(old, `lobbies/${code}`)).status).toBe(503);
  await expect.poll(async () => (await post(old, { key: newKey() })).status).not.toBe(201);
  league.sitDown();
  await league.ends();

  expect(await league.audit(current)).toEqual([]);
  expect(await storedRoom(current, unused.code)).toMatchObject({ version: 1 });
  await crowd.plays();
  expect(await crowd.audit(old)).toEqual([]);
  expect(logLines(current)).toEqual([]);
});
