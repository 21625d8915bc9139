import { copyFileSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "../support/server.js";
import { output, tempFolder } from "./support/machine.js";
import { logLines } from "./support/nodes.js";
import { startPostgres } from "./support/postgres.js";
import { BOT_WAITS, DATABASE_FILES, RELEASES, readEverything } from "./support/released.js";
import { openSocket } from "./support/socket.js";
import { expect, test } from "./support/test.js";

/** Gives the location of a new database with what the file holds. */
async function restore(own, kind, file) {
  if (kind === "sqlite") {
    const copy = join((await own(tempFolder())).path, "noughts.db");
    copyFileSync(file, copy);
    return copy;
  }
  const { url } = await own(startPostgres());
  await output(["psql", "-Xq", "--set=ON_ERROR_STOP=1", "--file", file, url]);
  return url;
}

for (const release of readdirSync(RELEASES)) {
  for (const [kind, file] of Object.entries(DATABASE_FILES)) {
    test(`the ${kind} database that release ${release} wrote opens whole`, async ({ own }) => {
      const served = JSON.parse(readFileSync(join(RELEASES, release, `${kind}.json`), "utf8"));
      const database = await restore(own, kind, join(RELEASES, release, file));
      const server = await own(startServer({ ...BOT_WAITS, database }));

      const { lobbies, rooms } = await readEverything(server, served);
      expect({ lobbies, rooms }).toMatchObject(served);

      // A reaction stores the first lobby in today's format, and adds to the history that was migrated.
      const socket = await own(openSocket(server, lobbies[0], [{ type: "react", id: "wow" }]));
      const reaction = await socket.sees("chat", ({ reaction }) => reaction === "wow");
      socket.dispose();
      await server.restart();
      expect((await readEverything(server, { lobbies: [lobbies[0]], rooms: [] })).lobbies).toEqual([
        { ...lobbies[0], chat: [...lobbies[0].chat, reaction] },
      ]);
      // The database is older each day, and after 15 days the server rightly warns of that.
      expect(logLines(server).filter((line) => !line.includes("The date has leapt"))).toEqual([]);
    });
  }
}
