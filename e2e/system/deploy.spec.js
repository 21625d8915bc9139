import { copyFileSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readiness } from "../support/api.js";
import { JAR, startServer } from "../support/server.js";
import { AS_ORDINARY_USER, Daemon, PROJECT, freePort, output, run, tempFolder } from "./support/machine.js";
import { expect, test } from "./support/test.js";

const ALERTS = join(PROJECT, "deploy/alerts.yml");
const ALERT_TESTS = join(PROJECT, "deploy/alerts-test.yml");
const COMPOSE = join(PROJECT, "docker-compose.yml");
const PUBLIC_COMPOSE = join(PROJECT, "deploy/compose-public.yml");
const UNIT = join(PROJECT, "deploy/noughts.service");

const found = (file, pattern) => [...new Set(readFileSync(file, "utf8").match(pattern))];

test("promtool accepts the alert rules, and each fires when it should", async () => {
  await output(["promtool", "check", "rules", "--lint-fatal", ALERTS]);
  await output(["promtool", "test", "rules", ALERT_TESTS]);

  expect(found(ALERT_TESTS, /(?<=alertname: )\w+/g)).toEqual(found(ALERTS, /(?<=alert: )\w+/g));
});

test("a new server exports every series that an alert reads, and every metric that the docs list", async ({ own }) => {
  const server = await own(startServer());
  const metrics = await (await fetch(`${server.url}metrics`)).text();
  const exported = metrics.match(/^\S+(?= [\d.]+$)/gm);
  const families = metrics.match(/(?<=^# TYPE )\w+/gm).filter((name) => !name.endsWith("_max"));

  expect(exported).toEqual(expect.arrayContaining(found(ALERTS, /noughts_\w+(\{.*?\})?/g)));
  expect(found(join(PROJECT, "docs/hosting/monitoring.md"), /noughts_\w+/g).sort()).toEqual(families.sort());
});

test("Compose publishes on loopback, and trusts its gateway only there", () => {
  const [gateway] = found(COMPOSE, /(?<=gateway: )[\d.]+/g);

  expect(found(COMPOSE, /ports:[^$]*/g)).toEqual(['ports: ["127.0.0.1:']);
  expect(found(COMPOSE, /(?<=NOUGHTS_TRUSTED_PROXY:-)[^}]*/g)).toEqual([gateway]);
  expect(found(PUBLIC_COMPOSE, /NOUGHTS_\w+:-[^}]*/g)).toEqual(["NOUGHTS_TRUSTED_PROXY:-", "NOUGHTS_METRICS_FROM:-"]);
});

test("systemd finds no fault in the unit, and little exposure", async () => {
  expect(await run(["systemd-analyze", "verify", UNIT])).toEqual({ status: 0, out: "", err: "" });
  await output(["systemd-analyze", "security", "--offline=true", "--threshold=20", UNIT]);
});

test("the timer's command makes the day's backup", async ({ own }) => {
  const [service, timer] = ["service", "timer"].map((kind) => join(PROJECT, `deploy/noughts-backup.${kind}`));
  expect(await run(["systemd-analyze", "verify", service, timer])).toEqual({ status: 0, out: "", err: "" });
  const server = await own(startServer());
  const command = found(service, /(?<=^ExecStart=\/bin\/sh -c ').*(?=')/gm)[0]
    .replace("/opt/noughts/noughts.jar", JAR)
    .replace("/var/backups/noughts", join(server.folder, "backups"))
    .replace(/([$%])\1/g, "$1");

  await output(["env", "LC_ALL=C", `NOUGHTS_DATABASE=${server.options.database}`, "sh", "-c", command]);

  expect(readdirSync(join(server.folder, "backups"))).toEqual([expect.stringMatching(/^[A-Z][a-z]{2}\.db$/)]);
});

test("the unit's command serves as an ordinary user, and keeps its data in the state folder", async ({ own }) => {
  const [program, state] = [(await own(tempFolder())).path, (await own(tempFolder())).path];
  await output(["chmod", "777", state]);
  copyFileSync(JAR, join(program, "noughts.jar"));
  copyFileSync(join(PROJECT, "scripts/jvm.options"), join(program, "jvm.options"));
  const setting = (name) =>
    found(UNIT, RegExp(`(?<=^${name}=).*`, "gm"))[0]
      .replaceAll("/opt/noughts", program)
      .replaceAll("/var/lib/noughts", state)
      .split(" ");
  const port = await freePort();

  const command = [...AS_ORDINARY_USER, "env", ...setting("Environment"), ...setting("ExecStart")];
  const service = new Daemon(command, { NOUGHTS_HOST: "127.0.0.1", NOUGHTS_PORT: String(port) });
  await own({ dispose: () => service.stop("SIGTERM") });
  await service.waitUntil(() => service.output.includes("Noughts is ready"));

  expect(await readiness({ url: `http://127.0.0.1:${port}/` })).toBe(200);
  expect(readdirSync(state)).toContain("noughts.db");
});
