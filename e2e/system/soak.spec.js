// The long soak is run by hand. These make sure that it works, and that each of its checks notices a real fault.
import { copyFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { becomesIdle, leaks, measure } from "../soak/footprint.js";
import { plan } from "../soak/plan.js";
import { SETUPS, startRig } from "../soak/setups.js";
import { Soak } from "../soak/soak.js";
import { createLobby, metric } from "../support/api.js";
import { JAR } from "../support/server.js";
import { PROJECT, output, run, tempFolder } from "./support/machine.js";
import { openSocket } from "./support/socket.js";
import { expect, test } from "./support/test.js";

const SCRIPT = join(PROJECT, "scripts/soak");

test("a tiny soak passes on both setups, says what it checked, and leaves no file", async ({ own }) => {
  const folder = await own(tempFolder());
  const env = { NOUGHTS_JAR: JAR, TMPDIR: folder.path };

  const out = await output([SCRIPT, "--seed=1", "--faults=4"], { env, timeout: 80_000 });

  expect(out).toContain("sqlite: 2 faults");
  expect(out).toContain("cluster: 2 faults");
  expect(out.match(/^ +moves +[1-9]/gm)).toHaveLength(2);
  expect(out.match(/^ +heap KB +[1-9]/gm)).toHaveLength(2);
  expect(readdirSync(folder.path)).toEqual([]);
  expect(await run([SCRIPT, "--faults=many"])).toMatchObject({ status: 2, err: expect.stringContaining("--faults") });
});

test("the soak notices sockets that stay open, and a database put back to an older copy", async ({ own }) => {
  const rig = await startRig(SETUPS.sqlite, own);
  const [node] = rig.nodes;
  const { server } = node;
  const lobby = await createLobby(server);
  const before = await measure(node);
  const sockets = await Promise.all(Array.from({ length: 50 }, () => own(openSocket(server, lobby))));

  await expect(becomesIdle(node, 100)).rejects.toThrow("noughts_sockets is 50");
  expect(leaks(before, await measure(node)).join()).toMatch(/own objects grew.*open files grew/);
  sockets.forEach((socket) => socket.dispose());

  const file = server.options.database;
  const inject = async () => {
    await output(["sqlite3", file, `VACUUM INTO '${file}.older'`]);
    const moves = () => metric(server, "noughts_moves_total");
    const movesInCopy = await moves();
    await expect.poll(moves).toBeGreaterThan(movesInCopy + 100);
    await server.kill();
    for (const suffix of ["-wal", "-shm"]) rmSync(file + suffix);
    copyFileSync(`${file}.older`, file);
    await server.start();
  };
  const soak = new Soak(rig);

  await expect(soak.run([[{ fault: { name: "restored", inject }, node: 0, ms: 0 }]])).rejects.toThrow(/anyone saw/);
  expect(soak.doing).toContain('fault 1, "restored"');
  expect(soak.injected).toEqual([]);
});

test("a seed fixes the faults, every kind comes up, and the first node outlives the first stage", () => {
  for (const setup of Object.values(SETUPS)) {
    const stages = plan(setup, 7, 100);

    expect(plan(setup, 7, 100)).toEqual(stages);
    expect(plan(setup, 8, 100)).not.toEqual(stages);
    expect(stages.flat()).toHaveLength(100);
    expect(new Set(stages.flat().map(({ fault }) => fault))).toEqual(new Set(setup.faults));
    expect(stages[0].filter(({ fault, node }) => fault.endsNode && node === 0)).toEqual([]);
  }
});
