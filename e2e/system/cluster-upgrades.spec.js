import { setTimeout as pause } from "node:timers/promises";
import { DRAW, button, expectBoard, expectScore, square } from "../support/play.js";
import { createLobby, newKey, post } from "../support/api.js";
import { startCrowd } from "./support/crowd.js";
import { freePort } from "./support/machine.js";
import { startBalancer } from "./support/proxies.js";
import { logLines, startNodes } from "./support/nodes.js";
import { startPostgres } from "./support/postgres.js";
import { expect, test } from "./support/test.js";

test("three nodes that start together on an empty database migrate it once", async ({ own }) => {
  const postgres = await own(startPostgres());
  const nodes = await startNodes(own, { database: postgres.url });

  const history = await postgres.query("SELECT script, success FROM flyway_schema_history ORDER BY installed_rank");
  expect(history).toEqual([
    "V1__lobbies.sql|t",
    "V2__parents_and_makers.sql|t",
    "V3__kinds_and_reactions.sql|t",
    "V4__room_presence.sql|t",
    "V5__push.sql|t",
  ]);
  expect(postgres.output).not.toContain("ERROR");
  const crowd = await own(startCrowd(nodes, { lobbies: 3, thinkMs: 20 }));
  expect(await crowd.audit(nodes[0])).toEqual([]);
  expect(nodes.flatMap(logLines)).toEqual([]);
});

test("nodes restart one by one behind round-robin nginx while browsers play", async ({ own, visit }) => {
  test.slow();
  const postgres = await own(startPostgres());
  const nodes = await startNodes(own, { database: postgres.url, "trusted-proxy": "127.0.0.1" });
  const port = await freePort();
  await own(startBalancer(port, nodes));
  const site = { url: `http://127.0.0.1:${port}/` };
  const crowd = await own(startCrowd([site], { lobbies: 6, thinkMs: 100 }));

  const lobby = await createLobby(site);
  const ada = await visit(`${site.url}l/${lobby.code}#key=${lobby.key}`);
  const ben = await visit(`${site.url}l/${lobby.code}`);
  await button(ben, "Join").click();
  const playNext = turnTaker([ada, ben], DRAW);
  const newcomers = await own(keepCreatingLobbies(site));

  for (const node of nodes) {
    await Promise.all([node.stop(), playNext()]);
    await Promise.all([crowd.plays(), playNext()]);
    await Promise.all([node.start(), playNext()]);
  }

  await crowd.plays();
  for (const page of [ada, ben]) await expectScore(page, { draws: 1 });
  expect(await newcomers.dispose()).toEqual([201]);
  expect(crowd.players.filter((player) => !player.closeCodes.includes(1001))).toHaveLength(0);
  expect(await crowd.audit(site)).toEqual([]);
  expect(nodes.flatMap(logLines)).toEqual([]);
  expect((await fetch(`${site.url}metrics`)).status).toBe(404);
});

/** Gives a function that clicks the next of these cells, and waits until both pages show it. */
function turnTaker(pages, cells) {
  const board = [..."........."];
  let played = 0;
  return async () => {
    const [cell, side] = [cells[played], played++ % 2];
    await square(pages[side], cell).click();
    board[cell] = "XO"[side];
    for (const page of pages) await expectBoard(page, board.join(""));
  };
}

/** Its `dispose` gives the different answers that it got. */
function keepCreatingLobbies(site) {
  const answers = new Set();
  let wanted = true;
  const creating = (async () => {
    while (wanted) {
      answers.add(await post(site, { key: newKey() }).then((response) => response.status, String));
      await pause(100);
    }
  })();
  return {
    async dispose() {
      wanted = false;
      await creating;
      return [...answers];
    },
  };
}
