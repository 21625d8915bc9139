import { chmodSync, copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { JAR, startServer } from "../support/server.js";
import { call, createLobby, newKey, post, storedState } from "../support/api.js";
import { expectOneLine, runJar as runJarAnywhere } from "./support/command.js";
import { AS_ORDINARY_USER, PROJECT, fillDisk, freePort, run, tempFolder } from "./support/machine.js";
import { logLines } from "./support/nodes.js";
import { postgresUrl, startPostgres } from "./support/postgres.js";
import { expect, test } from "./support/test.js";
import { openSocket } from "./support/socket.js";

let folder;

test.beforeEach(async ({ own }) => {
  folder = (await own(tempFolder())).path;
});

const runJar = (args, options) => runJarAnywhere(args, { cwd: folder, ...options });

test("--help and --version answer without starting a server", async () => {
  const help = await runJar(["--help"]);
  expect(help).toMatchObject({ status: 0, err: "" });
  for (const word of ["--port", "--database", "--public-url", "--trusted-proxy", "NOUGHTS_", "copy"]) {
    expect(help.out).toContain(word);
  }

  const [, version] = /<revision>(.+?)</.exec(readFileSync(join(PROJECT, "pom.xml"), "utf8"));
  const { status, out } = await runJar(["--version"]);
  expect([status, out.replace(/commit [0-9a-f]{7,}/, "commit")]).toEqual([0, `Noughts ${version} (commit)\n`]);
  expect(readdirSync(folder)).toEqual([]);
});

test("the jar alone, in another folder, serves the page and keeps its data where it was started", async ({ own }) => {
  const jar = join(folder, "a folder with spaces", "noughts.jar");
  mkdirSync(join(jar, ".."));
  copyFileSync(JAR, jar);
  const server = await own(startServer({ database: false }, { jar }));

  const page = await (await fetch(server.url)).text();
  const [, script] = /<script type="module" src="(.+?)"/.exec(page);
  expect((await fetch(new URL(script, server.url))).status).toBe(200);
  expect(existsSync(join(server.folder, "data", "noughts.db"))).toBe(true);
});

test("options come from the environment, unless the command line gives them", async ({ own }) => {
  const port = await freePort();
  const env = {
    NOUGHTS_PORT: String(port),
    NOUGHTS_DATABASE: join(folder, "games.db"),
    NOUGHTS_PUBLIC_URL: "https://example.org/from-environment",
    NOUGHTS_MAX_LOBBIES: "1",
    NOUGHTS_TRUSTED_PROXY: "",
  };
  const options = { port: false, database: false, "public-url": "https://example.org/from-flag" };
  const server = await own(startServer(options, { env }));

  expect(server.port).toBe(port);
  expect(readdirSync(folder)).toContain("games.db");
  const key = newKey();
  const { code, url } = await (await post(server, { key })).json();
  expect(url).toContain("https://example.org/from-flag/l/");
  await own(openSocket(server, { code, key }));
  expect(await (await post(server, { key: newKey() })).json()).toMatchObject({ code: "full" });
});

test("a bad value in the environment is named in one line", async () => {
  expectOneLine(
    await runJar([], { env: { NOUGHTS_BOT_DELAY_MS: "soon" } }),
    "--bot-delay-ms",
    "NOUGHTS_BOT_DELAY_MS",
    "soon",
  );
});

test("a second process on the same file or port is refused in one line, and the first plays on", async ({ own }) => {
  const server = await own(startServer());
  const { database } = server.options;

  expectOneLine(await runJar(["--database", database]), database, "in use");
  expectOneLine(await runJar(["--port", server.port]), `port ${server.port}`, "in use");

  const player = await own(openSocket(server, await createLobby(server, { opponent: "local" })));
  player.move(4);
  expect((await player.seesMoves(1)).round.moves).toEqual([4]);
});

test("a database that can't be written is refused in one line", async ({ own }) => {
  const jar = join(folder, "noughts.jar");
  copyFileSync(JAR, jar);
  const refusal = (database) => runJar(["--database", database], { jar, through: AS_ORDINARY_USER });

  mkdirSync(join(folder, "closed"), 0o555);
  expectOneLine(await refusal("closed/games.db"), "closed/games.db", "permission denied");

  const server = await own(startServer());
  await server.stop();
  chmodSync(folder, 0o777);
  copyFileSync(server.options.database, join(folder, "read-only.db"));
  chmodSync(join(folder, "read-only.db"), 0o444);
  expectOneLine(await refusal("read-only.db"), "read-only.db", "can't write");

  chmodSync(join(folder, "read-only.db"), 0o000);
  const unreadable = await refusal("read-only.db");
  expectOneLine(unreadable, "read-only.db", "permission denied");
  expect(unreadable.err).not.toContain("corrupt");
});

test("SQLite starts where the temporary folder can't be written", async ({ own }) => {
  const jar = join(folder, "noughts.jar");
  copyFileSync(JAR, jar);
  chmodSync(folder, 0o777);
  mkdirSync(join(folder, "closed"), 0o555);
  const hardened = { jar, jvm: [`-Djava.io.tmpdir=${join(folder, "closed")}`], through: AS_ORDINARY_USER };

  const server = await own(startServer({ database: join(folder, "games.db") }, hardened));
  const { code } = await createLobby(server);
  await server.restart();

  expect((await storedState(server, code)).phase).toBe("waiting");
  expect(logLines(server)).toEqual([]);
  await server.stop();
  expect(readdirSync(folder).filter((name) => name.includes("sqlite"))).toEqual([]);
});

test("where SQLite's library can be loaded from nowhere, one line says so", async () => {
  // A library that may not run and one for another processor fail alike, and the second needs no right to mount.
  const result = await runJar([], { jvm: ["-Dorg.sqlite.osinfo.architecture=riscv64", `-Djava.io.tmpdir=${folder}`] });

  expectOneLine(result, "native library", folder, "noexec");
});

test("under Kubernetes or a hosting platform, the server and its health check agree on the port", async ({ own }) => {
  const env = { NOUGHTS_PORT: "tcp://127.0.0.1:1", PORT: String(await freePort()) };

  const server = await own(startServer({ port: false }, { env }));

  expect(server.port).toBe(Number(env.PORT));
  expect((await run([join(PROJECT, "deploy/health-check")], { env })).status).toBe(0);
});

test("an unreadable lobby doesn't keep an outage out of the log", async ({ own }) => {
  const server = await own(startServer());
  const { code } = await createLobby(server);
  await run(["sqlite3", server.options.database, "UPDATE lobbies SET data = '{'"]);

  expect((await call(server, `lobbies/${code}`)).status).toBe(503);
  fillDisk(server);
  expect((await post(server, { key: newKey() })).status).toBe(503);

  await expect
    .poll(() => logLines(server))
    .toEqual([expect.stringContaining(`Can't open lobby ${code}`), expect.stringContaining("The database failed")]);
});

test("a database password is never printed, even when it is wrong or the URL is mistyped", async ({ own }) => {
  const { port } = await own(startPostgres());
  const url = postgresUrl(port, "hunter2");
  const mistakes = [
    [["--database", url], "password authentication failed"],
    [["--database", `jdbc:postgresql://127.0.0.1:${await freePort()}/db?user=a&password=hunter2`], "refused"],
    [["--database", url.replace("postgres://", "postgress://")], "postgres://"],
    [["--database", url.replace("postgres://", "postgres:/")], "postgres://"],
    [["--database", url.replace("hunter2", "hunter2/%")], "postgres://user:password@host"],
    [["--database", "host=127.0.0.1 user=noughts password=hunter2"], "postgres://"],
    [["--database", postgresUrl(99_999, "hunter2")], "host:5432"],
    [["--databse", url], "--databse"],
    [[`--databse=${url.replace("hunter2", "hunter2 too")}`], "--databse"],
  ];

  for (const [args, cause] of mistakes) {
    const result = await runJar(args);
    expect(result.err).not.toContain("hunter2");
    expectOneLine(result, cause);
  }
  expect(readdirSync(folder)).toEqual([]);
});

test("play and bad requests leave nothing in the log, and no key in the database", async ({ own }) => {
  const server = await own(startServer());
  const lobby = await createLobby(server, { opponent: "local" });
  const player = await own(openSocket(server, lobby));
  player.move(4);
  await player.seesMoves(1);

  expect((await post(server, { key: lobby.key, bestOf: lobby.key })).status).toBe(400);
  expect((await fetch(`${server.url}${lobby.key}%`)).status).toBe(400);
  player.send({ type: "hello", key: lobby.key });
  await player.sees("error");
  player.dispose();
  await server.stop();

  expect(logLines(server)).toEqual([]);
  const stored = readFileSync(server.options.database, "latin1");
  expect(stored).toContain(lobby.code);
  expect(stored + server.output).not.toContain(lobby.key);
});

test("the image's health check passes only while the server can store", async ({ own }) => {
  const server = await own(startServer());
  const check = () => run([join(PROJECT, "deploy/health-check")], { env: { NOUGHTS_PORT: String(server.port) } });

  expect((await check()).status).toBe(0);
  fillDisk(server);
  // For a second after a successful write, the server reports ready without trying another.
  await expect.poll(async () => (await check()).status).toBe(1);
  await server.kill();
  expect((await check()).status).toBe(1);
});
