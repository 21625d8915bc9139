import { join } from "node:path";
import { createLobby, newKey, storedRounds, storedState } from "../support/api.js";
import { JAR, startServer } from "../support/server.js";
import { join as takeSeat } from "./support/crowd.js";
import { PROJECT, run } from "./support/machine.js";
import { logLines } from "./support/nodes.js";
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
  test(`a ${kind} database that the release wrote opens whole`, async ({ own }) => {
    const database = kind === "SQLite" ? {} : { database: (await own(startPostgres())).url };
    const server = await own(startServer({ ...BOT_WAITS, ...database }, release));
    const lobbies = await furnish(own, server);
    const readAll = () => Promise.all(lobbies.map((lobby) => everything(server, lobby)));
    const written = await readAll();
    expect(written[0]).toMatchObject({ chat: [{}, {}], requests: [{}], rounds: [{}] });

    server.jar = JAR;
    await server.restart();

    expect(await readAll()).toMatchObject(written);
    expect(logLines(server)).toEqual([]);
  });
}
