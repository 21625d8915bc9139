import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { call, createLobby, storedState } from "../support/api.js";
import { startServer } from "../support/server.js";
import { expectOneLine, runJar } from "./support/command.js";
import { output, tempFolder } from "./support/machine.js";
import { logLines } from "./support/nodes.js";
import { startPostgres } from "./support/postgres.js";
import { openSocket } from "./support/socket.js";
import { expect, test } from "./support/test.js";

const TOLD_WITHIN_MS = 5000;
const RUDE = "somebody's home address";

/** A lobby with a name, a line of chat and an open socket. */
async function openLobby(own, server) {
  const lobby = await createLobby(server, { name: "Zoë 😀", opponent: "local" });
  const socket = await own(openSocket(server, lobby, [{ type: "chat", text: RUDE }]));
  await socket.sees("chat");
  return { code: lobby.code, socket };
}

const DATABASES = {
  async SQLite(own) {
    const server = await own(startServer());
    const count = async (table) =>
      Number(await output(["sqlite3", server.options.database, `SELECT count(*) FROM ${table}`]));
    return { server, count };
  },
  async PostgreSQL(own) {
    const postgres = await own(startPostgres());
    const count = async (table) => Number(await postgres.query(`SELECT count(*) FROM ${table}`));
    return { server: await own(startServer({ database: postgres.url })), count };
  },
};

for (const [name, start] of Object.entries(DATABASES)) {
  test(`on ${name}, a host shows and deletes a lobby while the server runs`, async ({ own }) => {
    const { server, count } = await start(own);
    const { database } = server.options;
    const { code, socket } = await openLobby(own, server);
    const other = await createLobby(server);

    const typed = [code.slice(0, 4).toLowerCase(), code.slice(4)];
    const shown = await runJar(["show", ...typed], { env: { NOUGHTS_DATABASE: database, LC_ALL: "C" } });
    expect(shown).toMatchObject({ status: 0, err: "" });
    expect(shown.out).toContain('X: "Zoë 😀"');
    expect(shown.out).toContain(`X "${RUDE}"`);

    const deleted = await runJar(["delete", `${server.url}l/${code}#key`, "--database", database]);
    expect(deleted).toEqual({ status: 0, out: `Deleted lobby ${code}.\n`, err: "" });
    await socket.sees("error", (error) => error.code === "lobby_not_found", TOLD_WITHIN_MS);
    expect((await call(server, `lobbies/${code}`)).status).toBe(404);
    expect(await count("entries")).toBe(0);
    expect((await storedState(server, other.code)).phase).toBe("waiting");
    expectOneLine(await runJar(["--database", database, "delete", code]), "no lobby or room", code);
    expect(logLines(server)).toEqual([]);
  });
}

test("deleted chat is in none of SQLite's files", async ({ own }) => {
  const server = await own(startServer());
  const { code } = await openLobby(own, server);
  const files = ["", "-wal"].map((ending) => server.options.database + ending);
  const holders = () => files.filter((file) => readFileSync(file).includes(RUDE));
  expect(holders()).not.toEqual([]);

  await runJar(["delete", code, "--database", server.options.database]);

  expect(holders()).toEqual([]);
});

test("a DELETE typed into sqlite3 takes the history too, and open pages are told", async ({ own }) => {
  const { server, count } = await DATABASES.SQLite(own);
  const { code, socket } = await openLobby(own, server);

  await output([
    "sqlite3",
    "-cmd",
    ".timeout 5000",
    server.options.database,
    `DELETE FROM lobbies WHERE code = '${code}'`,
  ]);

  expect(await count("entries")).toBe(0);
  await socket.sees("error", (error) => error.code === "lobby_not_found", TOLD_WITHIN_MS);
});

test("neither command makes a database by mistake", async ({ own }) => {
  const cwd = (await own(tempFolder())).path;
  const postgres = await own(startPostgres());
  writeFileSync(join(cwd, "empty.db"), "");

  expectOneLine(await runJar(["show", "AAAAAAAA"], { cwd }), "no file data/noughts.db");
  expectOneLine(await runJar(["delete", "AAAAAAAA", "--database=empty.db"], { cwd }), "not a Noughts database");
  expectOneLine(await runJar(["delete", "AAAAAAAA", "--database", postgres.url]), "not a Noughts database");
  expectOneLine(await runJar(["show", "nonsense!?x"], { cwd }), "CODE");

  expect(readdirSync(cwd)).toEqual(["empty.db"]);
  expect(await postgres.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
});
