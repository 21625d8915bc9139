import { gzipSync } from "node:zlib";
import { catalogue, catalogueParts, LANGUAGES } from "../support/catalogues.js";
import { createLobby, expect, test } from "../support/fixtures.js";
import { button, move } from "../support/play.js";

// Every response body and socket frame counts, as sent, from a cold cache.
const BUDGET = 72_000;

/** What is for playing with no connection has to wait for the move, and is then left out of the count. */
async function expectWithinBudget(page, relay, way) {
  const later = [
    "/engine.js",
    "/reading/",
    "/locales/rooms/",
    "/rooms.css",
    "/rooms.js",
    "/games",
    "/review",
    "/puzzles",
    "/extras",
    "/service-worker.js",
  ];
  await page.locator(".board[data-playable]").waitFor();
  expect(later.filter(relay.count)).toEqual([]);
  later.forEach((part) => relay.fail(part));
  await move(page, 4);
  const bytes = relay.downloaded - relay.headers;
  console.log(`${way}: ${bytes} bytes, ${relay.downloaded} with headers, in ${relay.paths.length} requests`);
  expect(bytes).toBeLessThan(BUDGET);
  await expect.poll(() => relay.count("/engine.js")).toBeGreaterThan(0);
}

// Languages differ only in their catalogue, so the largest stands for the rest.
const weight = (locale) => gzipSync(JSON.stringify(catalogueParts(locale)[0])).length;
const [heaviest] = LANGUAGES.toSorted((a, b) => weight(b) - weight(a));

for (const locale of ["en", heaviest]) {
  const words = catalogue(locale);

  test(`the first move against the computer takes under 72 KB in ${locale}`, async ({ relay, visit }) => {
    const page = await visit(relay.url, { locale });
    await button(page, words["home.bot"]).click();
    await expectWithinBudget(page, relay, `${locale}, against the computer`);
  });

  test(`a guest's first move takes under 72 KB in ${locale}`, async ({ server, relay, visit }) => {
    const { code, seatUrl } = await createLobby(server, { mark: "O", turnSeconds: 60 });
    await button(await visit(seatUrl), "Copy link").waitFor();
    const guest = await visit(`${relay.url}l/${code}`, { locale });
    await button(guest, words["join.join"]).click();
    await button(guest, words["react.wow"]).waitFor();
    await expectWithinBudget(guest, relay, `${locale}, as the guest`);
  });

  test(`a host's first move takes under 72 KB in ${locale}`, async ({ server, relay, visit }) => {
    const host = await visit(relay.url, { locale });
    await button(host, words["home.friend"]).click();
    await host.locator(".qr").evaluate((image) => image.decode());
    await button(await visit(host.url().replace(relay.url, server.url)), "Join").click();
    await button(host, words["react.wow"]).waitFor();
    await expectWithinBudget(host, relay, `${locale}, as the host`);
  });
}

test("a game against the computer needs no file that the HTML doesn't name, and nothing from elsewhere", async ({
  server,
  visit,
}) => {
  const requests = [];
  const page = await visit(server.url, {
    prepare: (it) => it.on("request", (request) => requests.push(request.url())),
  });
  await button(page, "Play the computer").click();
  await page.locator(".board[data-playable]").waitFor();
  const html = await (await fetch(server.url)).text();
  const code = requests.filter((url) => /\.(js|css)$/.test(url));
  expect(code.filter((url) => !html.includes(url.replace(server.url, "")))).toEqual([]);
  expect(requests.filter((url) => !url.startsWith(server.url))).toEqual([]);
});
