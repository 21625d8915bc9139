import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { startFlakyProxy } from "../support/flaky-proxy.js";
import { expect, test } from "../support/fixtures.js";
import { keptFiles, pageKept, startWith } from "../support/no-signal.js";
import { button, move, square } from "../support/play.js";

const buildOf = (page) => page.evaluate(() => document.documentElement.dataset.build);
const buildsIn = (paths) => [...new Set(paths.flatMap((path) => /assets\/(\w+)/.exec(path)?.[1] ?? []))];

/** Makes the server's next start that of a build whose script and stylesheet each leave a trace. */
function upgrade(server) {
  const run = (...args) => execFileSync("jar", args, { cwd: server.folder });
  const [script, styles] = ["web-static/js/main.js", "web-static/css/main.css"];
  const jar = join(server.folder, "next.jar");
  copyFileSync(server.jar, jar);
  run("xf", jar, script, styles);
  appendFileSync(join(server.folder, script), "\nwindow.isNext = true;");
  appendFileSync(join(server.folder, styles), "\n:root { --next: yes; }");
  const brotli = [script, styles].map((file) => {
    writeFileSync(join(server.folder, `${file}.br`), brotliCompressSync(readFileSync(join(server.folder, file))));
    return `${file}.br`;
  });
  run("uf", jar, script, styles, ...brotli);
  server.jar = jar;
}

const traces = (page) =>
  page.evaluate(() => [window.isNext, getComputedStyle(document.documentElement).getPropertyValue("--next")]);

test("an upgrade shows at the next visit, and replaces the kept build whole", async ({ ownServer, visit }) => {
  const server = await ownServer();
  const page = await visit(server.url);
  await startWith(page, "2 players", {});
  await move(page, 4);
  await pageKept(page);
  const old = await buildOf(page);
  await page.goto("about:blank");

  upgrade(server);
  await server.restart();
  await page.goto(server.url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.isNext);
  expect(await traces(page)).toEqual([true, "yes"]);
  const next = await buildOf(page);
  await expect.poll(async () => (await keptFiles(page)).map(buildsIn)).toEqual([[next]]);
  expect((await fetch(`${server.url}assets/${old}/js/main.js`)).status).toBe(404);

  await server.kill();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  expect(await traces(page)).toEqual([true, "yes"]);
  await page.locator(".recent a").click();
  await expect(square(page, 4)).toHaveAccessibleName("Centre, X");
});

test("a return visit opens without waiting for the server, and then takes up its new options", async ({
  ownServer,
  visit,
}) => {
  const server = await ownServer();
  const page = await visit(server.url);
  await pageKept(page);
  await page.goto("about:blank");
  await server.restart({ "site-name": "Klasse 4b" });
  // The worker's patience never ends, so the page can't be the one that it falls back on.
  await page
    .context()
    .serviceWorkers()[0]
    .evaluate(() => (self.setTimeout = () => {}));

  process.kill(server.pid, "SIGSTOP");
  await page.goto(server.url);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Noughts");
  await expect(button(page, "Play a friend")).toBeVisible();
  process.kill(server.pid, "SIGCONT");

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Klasse 4b");
});

test("a build of which one file comes wrong is not kept, and the old one stays whole", async ({ ownServer, visit }) => {
  const server = await ownServer();
  const relay = await startFlakyProxy(server.port);
  const page = await visit(relay.url);
  await pageKept(page);
  await page.goto("about:blank");

  upgrade(server);
  await server.restart();
  // As an earlier release's node would answer, with a file of its own.
  relay.fail("/icon.svg", { status: 200, body: "<svg/>" });
  await page.addInitScript(() =>
    navigator.serviceWorker.ready.then(async (registration) => {
      const { installing } = await registration.update().catch(() => registration);
      installing?.addEventListener("statechange", () => (window.outcome = installing.state));
    }),
  );
  await page.goto(relay.url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.isNext && window.outcome === "redundant");

  relay.close();
  await page.reload();
  expect(await traces(page)).toEqual([undefined, ""]);
  await startWith(page, "2 players", {});
});

test("under a sub-path it keeps to that, and stands in for a proxy's 502", async ({ relay, visit }) => {
  relay.prefix = "/games/ttt";
  const page = await visit(`${relay.url}games/ttt/`);
  await pageKept(page);
  relay.fail("/", { status: 502, body: "Bad gateway" });
  await page.reload();
  await startWith(page, "2 players", {});
  await move(page, 4);
  await page.reload();
  await expect(square(page, 4)).toHaveAccessibleName("Centre, X");
  expect([...relay.paths, ...(await keptFiles(page)).flat()].filter((path) => !path.startsWith("/games/ttt/"))).toEqual(
    [],
  );
  expect((await page.goto(`${relay.url}games/other`)).status()).toBe(502);
});

test("it never answers for the API", async ({ ownServer, visit }) => {
  const server = await ownServer();
  const page = await visit(server.url);
  await pageKept(page);
  const [response] = await Promise.all([page.waitForResponse(/api\/v1\/lobbies$/), button(page, "2 players").click()]);
  expect(response.fromServiceWorker()).toBe(false);
  expect((await page.goto(`${server.url}api/v1/site`)).fromServiceWorker()).toBe(false);
  await server.kill();
  await expect(page.goto(`${server.url}api/v1/site`)).rejects.toThrow(/CONNECTION_REFUSED/);
});

test("a host who turns it off has it gone from browsers at their next visit", async ({ ownServer, visit }) => {
  const server = await ownServer();
  const page = await visit(server.url);
  await pageKept(page);
  await server.restart({ "no-service-worker": true });
  await page.reload();
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  expect(await keptFiles(page)).toEqual([]);
});

async function expectPlayableWithNoServer(server, context) {
  await server.kill();
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(server.url);
  await startWith(page, "Play the computer", {});
  await move(page, 4);
}

test("a cache that the browser has emptied is filled at the next visit", async ({ ownServer, visit }) => {
  const server = await ownServer();
  const page = await visit(server.url);
  await pageKept(page);
  const sorted = async () => (await keptFiles(page)).flat().sort();
  const files = await sorted();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(sorted).toEqual(files);
  await expectPlayableWithNoServer(server, page.context());
});

for (const [how, leave] of [
  ["closing the tab", (page) => page.close()],
  ["going to another address", (page) => page.goto("about:blank")],
]) {
  test(`a first visit that ends at once by ${how} is enough`, async ({ ownServer, visit }) => {
    const server = await ownServer();
    const page = await visit(server.url, { prepare: (it) => it.clock.pauseAt(Date.now()) });
    const context = page.context();
    await button(page, "2 players").waitFor();
    await leave(page);
    await context.clock.resume();

    const probe = await context.newPage();
    await probe.goto(`${server.url}healthz`);
    await expect
      .poll(() => probe.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state))
      .toBe("activated");
    await expectPlayableWithNoServer(server, context);
  });
}
