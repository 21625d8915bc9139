// The host's commands, through the jar. DatabaseCommandsTest has their refusals.
import { chownSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { createLobby, storedState } from "../support/api.js";
import { startServer } from "../support/server.js";
import { runJar } from "./support/command.js";
import { startCrowd } from "./support/crowd.js";
import { tempFolder } from "./support/machine.js";
import { UNDER_LOAD } from "./support/nodes.js";
import { startPostgres } from "./support/postgres.js";
import { expect, test } from "./support/test.js";

test("a backup under load has every move that was seen before it, and holds up no game", async ({ own }) => {
  const server = await own(startServer(UNDER_LOAD));
  const { database } = server.options;
  const backup = join((await own(tempFolder())).path, "backup.db");
  const crowd = await own(startCrowd([server], { thinkMs: 20 }));
  const seen = crowd.tables.map(({ ledger: { code, version } }) => ({ code, version }));

  expect(await runJar(["backup", backup, "--database", database])).toMatchObject({ status: 0, err: "" });

  await crowd.plays();
  expect(crowd.players.flatMap(({ errors }) => [...errors])).not.toContain("unavailable");
  expect(statSync(backup).mode & 0o077).toBe(0);
  crowd.leave();
  // A kill leaves the log, which must go with the replaced file and not into the restored one.
  await server.kill();
  const { out } = await runJar(["restore", backup, "--database", database]);
  await server.start();
  for (const { code, version } of seen)
    expect((await storedState(server, code)).version).toBeGreaterThanOrEqual(version);
  await server.restart({ database: /kept as (.+)/.exec(out)[1] });
  expect(await crowd.audit(server)).toEqual([]);
});

test("every file that a restore leaves belongs to the service's user", async ({ own }) => {
  const server = await own(startServer());
  const backup = join(server.folder, "backup.db");
  await runJar(["backup", backup, "--database", server.options.database]);
  const database = join((await own(tempFolder())).path, "noughts.db");
  // Only root can restore for somebody else.
  const user = process.getuid() === 0 ? 10_001 : process.getuid();
  chownSync(dirname(database), user, -1);

  for (const files of [2, 3]) {
    expect((await runJar(["restore", backup, "--database", database])).status).toBe(0);
    const owners = readdirSync(dirname(database)).map((name) => statSync(join(dirname(database), name)).uid);
    expect(owners).toEqual(Array(files).fill(user));
  }
});

test("status reads PostgreSQL beside a running node, and the banner and the page have the version", async ({
  own,
  visit,
}) => {
  const { url } = await own(startPostgres());
  const server = await own(startServer({ database: url }));
  await createLobby(server);

  const { out } = await runJar(["status", "--database", url]);

  expect(out).toContain("Lobbies: 1 (changed in the last hour: 1, day: 1, week: 1)");
  expect(out).toMatch(/Database size: [1-9]\d*\.\d MB/);
  const [, version, commit] = /^Noughts (\S+) (.+)/.exec(out);
  expect(server.output).toContain(`Version: ${version} ${commit}`);
  await expect((await visit(server.url)).locator(".site-links")).toContainText(`v${version}`);
});
