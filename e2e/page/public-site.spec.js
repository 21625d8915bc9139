import { once } from "node:events";
import { createServer } from "node:http";
import { expectAccessible, expectNoOverflow } from "../support/checks.js";
import { expect, PHONE, test } from "../support/fixtures.js";
import { button, OPENER_WINS, openOptions, playRound, SECOND_WINS, sheet, square, status } from "../support/play.js";

test("the page has the host's name and links, and its privacy page their retention", async ({ ownServer, visit }) => {
  const name = 'Oak "<b>" & Elm School';
  const server = await ownServer({
    "site-name": name,
    "imprint-url": "https://example.org/imprint",
    "privacy-url": "https://example.org/privacy",
    "retention-days": 1,
  });
  const page = await visit(server.url, PHONE);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page).toHaveTitle(name);
  await expectNoOverflow(page);
  const imprint = page.getByRole("link", { name: "Who runs this site" });
  await expect(imprint).toHaveAttribute("href", "https://example.org/imprint");

  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Privacy", exact: true }).click();
  const privacy = await opened;
  await expect(privacy.locator("main")).toContainText("deleted 1 day after it last changed");
  await expect(privacy.locator("main")).toContainText("latest chat");
  const policy = privacy.getByRole("link", { name: "Privacy policy" });
  await expect(policy).toHaveAttribute("href", "https://example.org/privacy");
  await expectAccessible(privacy);
  await expectNoOverflow(privacy);
});

test("a site without typed text or strangers offers neither", async ({ ownServer, visit }) => {
  const server = await ownServer({ "no-typed-text": true, "no-strangers": true });
  const host = await visit(`${server.url}stranger`);
  await openOptions(host);
  await expect(button(host, "Play a stranger")).toHaveCount(0);
  await expect(host.getByLabel("Your name")).toBeHidden();
  await button(host, "Play a friend").click();
  await host.waitForURL(/\/l\//);
  const guest = await visit(host.url());
  await button(guest, "Join").waitFor();
  await expect(guest.getByRole("textbox")).toHaveCount(0);
  await button(guest, "Join").click();
  await button(guest, "Chat").click();
  await expect(guest.getByRole("textbox")).toHaveCount(0);

  await host.goto(server.url);
  await button(host, "Play a group").click();
  await button(host, "Game options").click();
  await expect(sheet(host).getByRole("radio", { name: "Classic" })).toBeChecked();
  await expect(host.getByRole("textbox")).toHaveCount(0);
  await host.goto(`${server.url}privacy`);
  await expect(host.locator("main")).toContainText("Nobody can type a name");
  await expect(host.locator("main")).not.toContainText("stranger");
});

/** Another site, whose page is an iframe of the address in its query. */
async function startEmbedder() {
  const embedder = createServer((request, response) => {
    const address = new URL(request.url, "http://localhost").searchParams.get("of");
    response.setHeader("Content-Type", "text/html");
    response.end(`<!doctype html><iframe src="${address}" width="400" height="660"></iframe>`);
  });
  await once(embedder.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://localhost:${embedder.address().port}`, close: () => embedder.close() };
}

function blockStorage(page) {
  return page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
}

test("a whole match is played in iframes on another site, one of them with no storage", async ({
  ownServer,
  visit,
}) => {
  const embedder = await startEmbedder();
  try {
    const server = await ownServer({ "frame-ancestors": embedder.origin });
    const framed = async (options) => (await visit(`${embedder.origin}/?of=${server.url}`, options)).frames()[1];
    const [host, guest] = [await framed({ prepare: blockStorage }), await framed()];
    await button(host, "Play a friend").click();
    await guest.getByLabel("Have a code or a link?").fill(await host.locator(".code").textContent());
    await button(guest, "Go").click();
    await button(guest, "Join").click();
    await playRound([host, guest], OPENER_WINS);

    await host.evaluate(() => location.reload());
    for (const frame of [host, guest]) await button(frame, "Next round").click();
    await expect(square(guest, 0)).toBeEnabled();
    await playRound([guest, host], SECOND_WINS);
    await expect(status(host)).toHaveText("You win the match!");
  } finally {
    embedder.close();
  }
});
