import { once } from "node:events";
import { request } from "node:https";
import { text } from "node:stream/consumers";
import { PLAIN_HOST as HOST } from "../support/chromium.js";
import { OPENER_WINS, SECOND_WINS, button, expectScore, playRound, pressForAll, status } from "../support/play.js";
import { startServer } from "../support/server.js";
import { createLobby, newKey } from "../support/api.js";
import { freePort } from "./support/machine.js";
import { logLines } from "./support/nodes.js";
import { startBalancer, startCaddy, startTlsProxy } from "./support/proxies.js";
import { openSocket } from "./support/socket.js";
import { expect, test } from "./support/test.js";

const SELF_SIGNED = { ignoreHTTPSErrors: true };

/** Gives the site's address as a browser knows it, and a way to ask it for things from any loopback address. */
async function startSite(own, { publicUrl }) {
  const port = await freePort();
  const root = `https://${HOST}:${port}/games/ttt/`;
  const server = await own(startServer({ "trusted-proxy": "127.0.0.1", "public-url": publicUrl && root.slice(0, -1) }));
  await own(startTlsProxy(port, server));

  async function ask(path, { body, headers, from = "127.0.0.2" } = {}) {
    const asking = request({
      host: "127.0.0.1",
      port,
      localAddress: from,
      rejectUnauthorized: false,
      method: body ? "POST" : "GET",
      path: `/games/ttt/${path}`,
      headers: { Host: `${HOST}:${port}`, ...headers },
    });
    const [response] = await once(asking.end(JSON.stringify(body)), "response");
    return { status: response.statusCode, body: await text(response) };
  }
  return { root, server, ask };
}

for (const publicUrl of [true, false]) {
  const links = publicUrl ? "--public-url" : "forwarded headers alone";

  test(`a whole match works behind nginx with TLS, under a sub-path, with ${links}`, async ({ own, visit }) => {
    test.slow();
    const { root, server } = await startSite(own, { publicUrl });
    const failures = [];
    const prepare = (page) => page.on("response", (each) => each.status() >= 400 && failures.push(each.url()));

    const ada = await visit(root.slice(0, -1), { ...SELF_SIGNED, prepare });
    await button(ada, "Play a friend").click();
    const link = await ada.locator(".share-link").textContent();
    const code = link.slice(-8);
    expect(link).toBe(`${root}l/${code}`);
    await expect.poll(() => ada.locator("img.qr").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

    const ben = await visit(`${root}l/${code.toLowerCase()}/`, { ...SELF_SIGNED, prepare });
    await expect(ben).toHaveURL(link);
    await expect(ben.locator('meta[property="og:url"]')).toHaveAttribute("content", link);
    await button(ben, "Join").click();

    await playRound([ada, ben], OPENER_WINS);
    await ben.reload();
    await pressForAll([ada, ben], "Next round");
    await playRound([ben, ada], SECOND_WINS);
    await expect(status(ada)).toHaveText("You win the match!");
    await expectScore(ben, { X: 2 });
    expect(failures).toEqual([]);
    expect(logLines(server)).toEqual([]);
  });
}

test("behind nginx, links and limits follow the real client, and metrics stay private", async ({ own }) => {
  const { root, server, ask } = await startSite(own, { publicUrl: false });
  const claims = (attempt) => ({
    "X-Forwarded-For": `192.0.2.${attempt % 250}`,
    "X-Forwarded-Host": "elsewhere.example",
    "X-Forwarded-Prefix": "/elsewhere",
    "X-Forwarded-Proto": "http",
  });

  const { code, url } = JSON.parse((await ask("api/v1/lobbies", { body: { key: newKey() }, headers: claims(0) })).body);
  expect(url).toBe(`${root}l/${code}`);

  const statuses = [];
  while (statuses.length < 300 && statuses.at(-1) !== 429) {
    statuses.push((await ask("api/v1/lobbies/00000000", { headers: claims(statuses.length) })).status);
  }
  expect([...new Set(statuses)]).toEqual([404, 429]);
  expect((await ask("api/v1/lobbies/00000000", { from: "127.0.0.3" })).status).toBe(404);

  expect((await fetch(`${server.url}metrics`)).status).toBe(200);
  for (const path of ["metrics", "metrics/"]) expect((await ask(path)).status).toBe(404);
});

test("behind nginx, other applications' cookies fit", async ({ own }) => {
  const { ask } = await startSite(own, { publicUrl: false });

  expect((await ask("", { headers: { Cookie: `other=${"x".repeat(32_768)}` } })).status).toBe(200);
});

test("one nginx worker carries more sockets than Debian's settings allow", async ({ own }) => {
  const server = await own(startServer());
  const port = await freePort();
  await own(startBalancer(port, [server]));
  const site = { url: `http://127.0.0.1:${port}/` };
  const lobby = await createLobby(site, { opponent: "local" });

  const sockets = await Promise.all(Array.from({ length: 600 }, () => own(openSocket(site, lobby))));
  sockets[0].move(4);

  for (const socket of sockets) expect((await socket.seesMoves(1)).round.moves).toEqual([4]);
});

const CADDY_SITES = {
  "as we set it up": { redirects: true, publicUrl: true },
  "with no redirect": { redirects: false, publicUrl: true },
  "with no redirect and no --public-url": { redirects: false, publicUrl: false },
};
for (const [setUp, { redirects, publicUrl }] of Object.entries(CADDY_SITES)) {
  test(`behind Caddy ${setUp}, a sub-path works without its last slash`, async ({ own, visit }) => {
    const port = await freePort();
    const prefix = `http://127.0.0.1:${port}/games/ttt`;
    const server = await own(startServer(publicUrl ? { "public-url": prefix, "trusted-proxy": "127.0.0.1" } : {}));
    await own(startCaddy(port, server, { redirects }));

    const ada = await visit(prefix);
    await button(ada, "Play a friend").click();
    const link = await ada.locator(".share-link").textContent();
    expect(link).toBe(`${prefix}/l/${link.slice(-8)}`);
    const ben = await visit(link);
    await button(ben, "Join").click();
    await playRound([ada, ben], OPENER_WINS);

    await expectScore(ben, { X: 1 });
    for (const path of ["/metrics", "/metrics/"]) expect((await fetch(prefix + path)).status).toBe(404);
  });
}
