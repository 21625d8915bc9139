// The fault tests rely on the crowd's checks, so this makes sure that each check notices a real fault.
import { copyFileSync } from "node:fs";
import { startServer } from "../support/server.js";
import { startCrowd } from "./support/crowd.js";
import { Ledger } from "./support/ledger.js";
import { UNDER_LOAD } from "./support/nodes.js";
import { expect, test } from "./support/test.js";

test("the crowd notices a server that has frozen, and one that has forgotten moves", async ({ own }) => {
  const server = await own(startServer(UNDER_LOAD));
  const crowd = await own(startCrowd([server], { lobbies: 4, thinkMs: 5 }));
  const older = `${server.options.database}.older`;
  await server.stop();
  copyFileSync(server.options.database, older);
  await server.start();
  await crowd.plays({ turns: 30, withinMs: 30_000 });

  process.kill(server.pid, "SIGSTOP");
  await expect(crowd.plays({ withinMs: 300 })).rejects.toThrow("play is stuck");
  crowd.leave();
  await server.kill();
  await server.start({ database: older });

  const lost = (await crowd.audit(server)).join("\n");
  expect(lost).toMatch(/version \d+ was seen, but \d+ is stored/);
  expect(lost).toContain("lost moves");
  expect(lost).toContain("lost its result");

  crowd.arrive();
  await crowd.plays({ withinMs: 30_000 });
  const contradicted = (await crowd.audit(server)).join("\n");
  expect(contradicted).toContain("anyone saw before this socket opened");
  expect(contradicted).toContain("two boards");
  expect(contradicted).toContain("two histories");
});

test("the ledger notices a version that goes back on one socket, but lets another socket lag", () => {
  const ledger = new Ledger("K7QM2XPA");
  const [quick, slow] = [ledger.witness(), ledger.witness()];
  const at = (version) => ({ version, turn: 0, round: null });

  quick(at(3));
  slow(at(2));
  expect(ledger.faults).toEqual([]);
  quick(at(2));
  expect(ledger.faults).toEqual(["K7QM2XPA: version 2 is below the 3 this socket saw"]);
});
