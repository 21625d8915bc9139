import { spawn } from "node:child_process";
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { createLobby, metric, newKey, post, readiness } from "../support/api.js";
import { startServer } from "../support/server.js";
import { Flood, times } from "./support/floods.js";
import { output } from "./support/machine.js";
import { logLines } from "./support/nodes.js";
import { startPostgres } from "./support/postgres.js";
import { openSocket } from "./support/socket.js";
import { expect, test } from "./support/test.js";

const SMALL_HEAP = { jvm: ["-Xmx64m", "-XX:+ExitOnOutOfMemoryError"] };
const NOTICE = /leaves room for \d+ sockets/;

const get = (path, headers = "") => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n`;
const BROWSER = "User-Agent: Mozilla/5.0\r\nAccept: text/html\r\nAccept-Encoding: gzip\r\nAccept-Language: en\r\n";
/** One of several loopback addresses, for floods that one address is not allowed. */
const spread = (index) => `127.0.0.${2 + (index % 8)}`;

async function start(own, options = {}, settings = SMALL_HEAP) {
  const server = await own(startServer(options, settings));
  return { server, flood: await own(new Flood(server)) };
}

async function expectToServeANewcomer(own, server) {
  expect((await fetch(`${server.url}healthz`)).status).toBe(200);
  const player = await own(openSocket(server, await createLobby(server, { opponent: "local" })));
  player.move(4);
  await player.seesMoves(1);
  expect(logLines(server).filter((line) => !NOTICE.test(line))).toEqual([]);
}

/** Holds a SQLite file's write lock, or that of PostgreSQL's lobbies, until it is disposed of. */
async function lock(database) {
  const [command, sql] = database.startsWith("postgres")
    ? [["psql", "-XAtq", database], "BEGIN; LOCK TABLE lobbies;"]
    : [["sqlite3", "-cmd", ".timeout 5000", database], "BEGIN IMMEDIATE;"];
  const child = spawn(command[0], command.slice(1), { stdio: ["pipe", "pipe", "inherit"] });
  const ended = once(child, "close");
  child.stdin.write(`${sql} SELECT 1;\n`);
  await once(child.stdout, "data");
  return { dispose: () => (child.stdin.end(), ended) };
}

test("a class of 200 behind one address keeps all its connections", async ({ own }) => {
  const { server, flood } = await start(own);
  const lobby = await createLobby(server);

  const connections = await times(200 * 6, () => flood.ask(get("/", BROWSER)));
  const sockets = await times(200, () => flood.socket(lobby));

  expect(connections.filter((connection) => connection.destroyed)).toHaveLength(0);
  expect(sockets.filter((socket) => socket.readyState !== socket.OPEN)).toHaveLength(0);
});

test("idle connections from one address give way to each other, and to nobody else's", async ({ own }) => {
  const { server, flood } = await start(own);
  const bystander = await flood.ask(get("/healthz"), "127.0.0.3");

  await times(8000, () => flood.ask(get("/healthz", BROWSER).repeat(2)));

  expect(await metric(server, "noughts_http_connections")).toBeLessThan(2010);
  expect(bystander.destroyed).toBe(false);
  await expectToServeANewcomer(own, server);
});

const UNFINISHED = {
  "a long header": get("/", `Cookie: ${"x".repeat(60_000)}`),
  "thousands of short headers": get("/", "a:b\r\n".repeat(12_000)).trimEnd(),
  "a body": `POST /api/v1/lobbies HTTP/1.1\r\nHost: localhost\r\nContent-Length: 8000\r\n\r\n${" ".repeat(7000)}`,
};
for (const [part, request] of Object.entries(UNFINISHED)) {
  test(`requests from many addresses that stop in ${part} don't fill the heap`, async ({ own }) => {
    const { server, flood } = await start(own);

    await times(3000, (index) => flood.connect(request, spread(index)));

    await expectToServeANewcomer(own, server);
  });
}

test("clients that pipeline requests hold no thread, whether or not they read", async ({ own }) => {
  // With room for them all, so that closing them isn't what frees the threads.
  const { server, flood } = await start(own, {}, { jvm: ["-Xmx256m"] });
  const [image] = /\/assets\/\w+\/icons\/invite\.png/.exec(await (await fetch(server.url)).text());

  await times(150, () => flood.connect(get(image).repeat(200)));
  const readers = await times(110, () => flood.connect(get("/healthz").repeat(5000), "127.0.0.3"));
  readers.forEach((reader) => reader.resume());

  await expectToServeANewcomer(own, server);
  // Had the newcomer waited for a thread, these would have timed out first.
  expect(await metric(server, "noughts_http_connections")).toBeGreaterThan(260);
});

test("requests that wait for a stuck database hold no thread", async ({ own }) => {
  const { url } = await own(startPostgres());
  const { server, flood } = await start(own, { database: url });
  const { code } = await createLobby(server);
  await own(lock(url));

  // More than the server has threads.
  const waiting = await times(120, () => flood.connect(get(`/api/v1/lobbies/${code}`)));
  let answered = 0;
  waiting.forEach((connection) => connection.once("data", () => answered++));

  expect((await fetch(`${server.url}healthz`)).status).toBe(200);
  expect(answered).toBeLessThan(100);
  await expect.poll(() => answered).toBe(120);
});

test("large requests that wait for a stuck database still count after their connections are closed", async ({
  own,
}) => {
  const { url } = await own(startPostgres());
  const { server, flood } = await start(own, { database: url });
  const { code } = await createLobby(server);
  const locked = await own(lock(url));

  // One at a time, so that each is parsed whole before the next pushes it out.
  for (let sent = 0; sent < 400; sent++) {
    await flood.connect(get(`/api/v1/lobbies/${code}`, "a:b\r\n".repeat(12_000)));
    await fetch(`${server.url}healthz`);
  }
  await locked.dispose();

  await expect.poll(() => readiness(server)).toBe(200);
  expect(server.output).not.toMatch(/Unexpected failure|\tat /);
});

test("moves go on between the small steps of a sweep", async ({ own }) => {
  const { server } = await start(own, { "no-rate-limits": true });
  const lobby = await createLobby(server, { opponent: "local", bestOf: 0 });
  await server.stop();
  const expiredWithFullHistory = `
    INSERT INTO lobbies (code, stamp, touched_at, sweep_from, format, data)
      SELECT hex(randomblob(8)), 1, 1, 1, format, data FROM generate_series(1, 400), lobbies;
    INSERT INTO entries SELECT code, 'chat', value, value, 1, hex(randomblob(300))
      FROM generate_series(1, 150) CROSS JOIN lobbies WHERE touched_at = 1`;
  await output(["sqlite3", server.options.database, expiredWithFullHistory]);
  await server.start();
  const player = await own(openSocket(server, lobby));

  const leftAfterEachMove = new Set();
  while (!leftAfterEachMove.has(1)) {
    const { turn, round } = player.state;
    player.send(round.result ? { type: "ready", turn } : { type: "move", turn, cell: round.board.indexOf(".") });
    await player.sees("state", (state) => state.turn > turn);
    leftAfterEachMove.add(await metric(server, "noughts_lobbies_stored"));
  }

  expect(leftAfterEachMove.size).toBeGreaterThan(10);
});

for (const kind of ["SQLite", "PostgreSQL"]) {
  test(`2,000 sockets that chat while ${kind} is locked are refused, and play goes on after`, async ({ own }) => {
    test.slow();
    const database = kind === "SQLite" ? {} : { database: (await own(startPostgres())).url };
    const { server, flood } = await start(own, { "trusted-proxy": "127.0.0.1", ...database });
    const lobbies = await times(2000, (index) => createLobby(server, {}, { "X-Forwarded-For": spread(index) }));
    const sockets = await times(2000, (index) => flood.socket(lobbies[index], spread(index)));
    const line = JSON.stringify({ type: "chat", text: "👍🏽".repeat(240) });

    const locked = await own(lock(server.options.database));
    for (let round = 0; round < 40; round++) {
      await Promise.all(sockets.map((socket) => new Promise((sent) => socket.send(line, sent))));
      // Sending alone never yields, and the server drops a socket that neither reads nor answers its pings.
      await setImmediate();
    }
    const isRefused = (socket) => socket.refusals.has("unavailable");
    const unanswered = () => sockets.filter((socket) => socket.readyState === socket.OPEN && !isRefused(socket)).length;
    await expect.poll(unanswered, { timeout: 120_000 }).toBe(0);
    // On a busy machine this process can still fall behind with a few.
    expect(sockets.filter(isRefused).length).toBeGreaterThan(1000);
    expect((await post(server, { key: newKey() })).status).toBe(503);
    await locked.dispose();

    await expect.poll(() => readiness(server), { timeout: 120_000 }).toBe(200);
    await expect.poll(() => metric(server, "noughts_backlog_bytes"), { timeout: 120_000 }).toBe(0);
    const player = await own(openSocket(server, await createLobby(server, { opponent: "local" })));
    player.move(4);
    await player.seesMoves(1);
    expect(server.output).not.toMatch(/Unexpected failure|\tat /);
  });
}

test("sockets that never finish a message don't fill the heap", async ({ own }) => {
  const { server, flood } = await start(own, { "no-rate-limits": true });
  const lobby = await createLobby(server);

  await times(2800, async () => (await flood.socket(lobby)).send(" ".repeat(8000), { fin: false }));

  await expect.poll(() => metric(server, "noughts_sockets")).toBeLessThan(500);
  await expectToServeANewcomer(own, server);
});

const SHORTAGES = {
  "open files": { through: ["prlimit", "--nofile=1024"] },
  heap: { jvm: ["-Xmx44m", "-XX:+ExitOnOutOfMemoryError"] },
};
for (const [shortage, settings] of Object.entries(SHORTAGES)) {
  test(`short of ${shortage}, it says so at start, and refuses the sockets that it can't hold`, async ({ own }) => {
    const { server, flood } = await start(own, { "no-rate-limits": true }, settings);
    expect(logLines(server)).toEqual([expect.stringContaining(shortage)]);
    const room = Number(/room for (\d+) sockets/.exec(server.output)[1]);
    const lobby = await createLobby(server);

    const sockets = await times(room - 50, () => flood.socket(lobby));
    // One at a time, since near the last open file a connection that waits a second for its turn is closed.
    while (sockets.length < room + 100) sockets.push(await flood.socket(lobby));

    expect(sockets.filter((socket) => socket.refusals.has("full"))).toHaveLength(100);
    await times(300, () => flood.connect(""));
    expect(await readiness(server)).toBe(200);
    sockets.slice(0, 10).forEach((socket) => socket.terminate());
    await expect.poll(() => metric(server, "noughts_sockets")).toBe(room - 10);
    await expectToServeANewcomer(own, server);
  });
}
