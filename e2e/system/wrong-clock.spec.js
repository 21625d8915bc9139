import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createLobby, storedState } from "../support/api.js";
import { startServer } from "../support/server.js";
import { output, tempFolder } from "./support/machine.js";
import { logLines } from "./support/nodes.js";
import { expect, test } from "./support/test.js";

const DAY_MS = 24 * 3600_000;

/** Starts a server whose wall clock, and no other, can be set so many days from the true date. */
async function startWithClock(own, days) {
  const setting = join((await own(tempFolder())).path, "faketime");
  const setClock = (offset) => writeFileSync(setting, `${offset < 0 ? "" : "+"}${offset}d`);
  setClock(days);
  const env = {
    LD_PRELOAD: (await output(["sh", "-c", "ls /usr/lib/*/faketime/libfaketimeMT.so.1"])).trim(),
    FAKETIME_TIMESTAMP_FILE: setting,
    FAKETIME_CACHE_DURATION: "1",
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
    FAKETIME_FORCE_MONOTONIC_FIX: "0",
  };
  return { server: await own(startServer({}, { env })), setClock };
}

const dateOf = async (server, code) =>
  Number(await output(["sqlite3", server.options.database, `SELECT touched_at FROM lobbies WHERE code = '${code}'`]));

test("lobbies outlive a clock that is behind at boot, and one that is far ahead", async ({ own }) => {
  const { server, setClock } = await startWithClock(own, -40);
  const early = await createLobby(server);
  expect(await dateOf(server, early.code)).toBeLessThan(Date.now() - 39 * DAY_MS);

  setClock(0);
  let late;
  await expect
    .poll(async () => dateOf(server, (late = await createLobby(server)).code))
    .toBeGreaterThan(Date.now() - DAY_MS);

  for (const [restarts, days] of [0, 3650].entries()) {
    await server.stop();
    setClock(days);
    await server.start();
    await expect.poll(() => logLines(server).filter((line) => line.includes("has leapt"))).toHaveLength(restarts + 1);
    for (const { code } of [early, late]) expect((await storedState(server, code)).phase).toBe("waiting");
  }
});
