import jsQR from "jsqr";
import { PNG } from "pngjs";
import { PLAIN_HOST } from "../support/chromium.js";
import { createLobby, expect, test } from "../support/fixtures.js";
import { button, fromMenu, sheet, toast } from "../support/play.js";

async function invite(visit, url, options) {
  const page = await visit(url, options);
  await button(page, "Play a friend").click();
  await button(page, "Copy link").waitFor();
  return page;
}

async function pasted(page) {
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByLabel("Have a code or a link?").press("ControlOrMeta+v");
  return page.getByLabel("Have a code or a link?").inputValue();
}

test("the host sees the link and the code, and is told when a friend can't reach them", async ({ server, visit }) => {
  const page = await invite(visit, server.url);
  await expect(page.locator(".share-link")).toHaveText(page.url());
  await expect(page.locator(".code")).toHaveText(`${page.url().slice(-8, -4)}-${page.url().slice(-4)}`);
  await expect(page.getByText("a friend can't reach it")).toBeVisible();
});

test("an invite made on localhost uses the public address", async ({ ownServer, visit }) => {
  const server = await ownServer({ "public-url": "https://example.org/games/ttt" });
  const page = await invite(visit, server.url);
  await expect(page.locator(".share-link")).toHaveText(`https://example.org/games/ttt/l/${page.url().slice(-8)}`);
  await expect(page.getByText("a friend can't reach it")).toBeHidden();
});

test("an invite made on localhost uses the LAN address that the server names", async ({ server, visit }) => {
  // Test servers listen on loopback only and so name none.
  const prepare = (page) =>
    page.addInitScript(() =>
      document.addEventListener(
        "readystatechange",
        () => (document.documentElement.dataset.lanUrl = "http://192.0.2.5:7070/"),
      ),
    );
  const page = await invite(visit, server.url, { prepare });
  await expect(page.locator(".share-link")).toHaveText(`http://192.0.2.5:7070/l/${page.url().slice(-8)}`);
  await expect(page.getByText("on the same network")).toBeVisible();
});

for (const host of ["127.0.0.1", PLAIN_HOST]) {
  test(`"Copied" means copied, on http://${host}`, async ({ server, visit }) => {
    const page = await invite(visit, `http://${host}:${server.port}/`);
    const link = page.url();
    await button(page, "Copy link").click();
    await expect(button(page, "Copied")).toBeVisible();
    expect(await pasted(page)).toBe(link);
  });
}

test("when the browser refuses to copy, the page says so and selects the link", async ({ server, visit }) => {
  const prepare = (page) => page.addInitScript(() => (document.execCommand = () => false));
  const page = await invite(visit, `http://${PLAIN_HOST}:${server.port}/`, { prepare });
  await button(page, "Copy link").click();
  await expect(toast(page)).toContainText("Couldn't copy");
  await expect(button(page, "Copied")).toBeHidden();
  expect(await page.evaluate(() => getSelection().toString().trim())).toBe(page.url());
});

test("Share hands the link to the system", async ({ server, visit }) => {
  const prepare = (page) => page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  const page = await invite(visit, server.url, { prepare });
  await button(page, "Share").click();
  expect(await page.evaluate(() => window.shared)).toEqual({ url: page.url() });
});

test("the QR code decodes to the link, small and enlarged for a projector", async ({ server, visit }) => {
  const page = await invite(visit, `http://${PLAIN_HOST}:${server.port}/`, { colorScheme: "dark" });
  async function decode(image) {
    await image.evaluate((element) => element.decode());
    const { data, width, height } = PNG.sync.read(await image.screenshot());
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  }
  expect(await decode(page.locator(".qr"))).toBe(page.url());
  await button(page, "Enlarge the QR code").click();
  const large = sheet(page).getByRole("img");
  expect(await decode(large)).toBe(page.url());
  expect((await large.boundingBox()).height).toBeGreaterThan(page.viewportSize().height * 0.7);
});

test("a chat app finds a title and an image in the HTML as served", async ({ server, visit }) => {
  const page = await visit((await createLobby(server)).url, { javaScriptEnabled: false });
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("title")).toBe("Ada invites you to Tic-Tac-Toe, best of 3");
  const image = await (await fetch(await tag("image"))).arrayBuffer();
  expect(PNG.sync.read(Buffer.from(image))).toMatchObject({ width: 1200, height: 630 });
});

test("players can invite watchers during the game", async ({ solo }) => {
  const page = await solo({ opponent: "bot" });
  await fromMenu(page, "Invite people to watch");
  await expect(sheet(page).locator(".share-link")).toHaveText(page.url());
});
