// What the page does when one of its own files fails to arrive.
import { catalogue } from "../support/catalogues.js";
import { createLobby, expect, test } from "../support/fixtures.js";
import { createGroup } from "../support/group.js";
import { button, goHome, move, square, toast } from "../support/play.js";

test("one failed request for the catalogue goes unnoticed", async ({ relay, visit }) => {
  relay.fail("/locales/", { times: 1 });
  const page = await visit(relay.url, { locale: "de" });
  await expect(button(page, "2 Spieler")).toBeVisible();
  expect(relay.count("/locales/de.json")).toBe(2);
});

test("a page without its catalogue says so, and appears by itself once that arrives", async ({ relay, visit }) => {
  const mend = relay.fail("/en.json");
  const page = await visit(`${relay.url}learn`);
  await expect(page.getByRole("heading")).toHaveText("The page didn't load");
  mend();
  await expect(page.getByRole("heading", { name: "The rules" })).toBeVisible();
  expect(relay.paths.filter((path) => path === "/learn")).toHaveLength(1);
});

test("a language that can't be had says so, and the next try works", async ({ relay, visit }) => {
  const mend = relay.fail("/de.json");
  const page = await visit(relay.url);
  await page.getByLabel("Language").selectOption("Deutsch");
  await expect(toast(page)).toContainText("Can't reach the server");
  mend();
  await page.getByLabel("Language").selectOption("Deutsch");
  await expect(button(page, "2 Spieler")).toBeVisible();
});

for (const file of ["main.js", "shared.js", "main.css"]) {
  test(`${file} is fetched again, and the seat is kept`, async ({ server, relay, visit }) => {
    relay.fail(`/${file}`, { times: 1 });
    const { seatUrl } = await createLobby(server, { opponent: "local" });
    const page = await visit(seatUrl.replace(server.url, relay.url));
    await move(page, 4);
    await expect(square(page, 4)).toHaveAccessibleName("Centre, X");
    await expect(page.locator(".board")).toHaveCSS("display", "grid");
    expect(relay.count(`/${file}`)).toBe(2);
  });
}

test("a page that can't start stops reloading, says so, and starts on request", async ({ relay, visit }) => {
  const mend = relay.fail("/main.js");
  const page = await visit(relay.url);
  await expect(page.getByRole("heading")).toHaveText("The page didn't load");
  expect(relay.paths.filter((path) => path === "/")).toHaveLength(3);
  mend();
  await button(page, "Reload").click();
  await expect(button(page, "2 players")).toBeVisible();
});

for (const file of ["/locales/rooms/", "/rooms.css", "/rooms.js"]) {
  test(`a room without ${file} says so, and opens once that comes`, async ({ server, relay, visit }) => {
    const { url } = await createGroup(server);
    const mend = relay.fail(file);
    const page = await visit(url.replace(server.url, relay.url));
    await expect(page.getByRole("heading")).toHaveText(catalogue("en")["offline.needed"]);
    mend();
    await button(page, "Join").waitFor();
    await expect(page.locator(".hall")).toHaveCSS("max-width", "1152px");
    await expect(page.locator('link[href$="rooms.css"]')).toHaveCount(1);
  });
}

test("the search for a stranger says that its script is missing, and begins once that comes", async ({
  relay,
  visit,
}) => {
  const mend = relay.fail("/extras.js");
  const page = await visit(`${relay.url}stranger`);
  await expect(page.getByRole("heading")).toHaveText(catalogue("en")["offline.needed"]);
  mend();
  await expect(page.getByRole("heading", { name: "Looking for someone to play…" })).toBeVisible();
});

test("the home page works without the script of its lists, and lists the games once that comes", async ({
  relay,
  visit,
}) => {
  const mend = relay.fail("/extras.js");
  const page = await visit(relay.url);
  await button(page, "2 players").click();
  await move(page, 4);
  await goHome(page);
  await expect(button(page, "2 players")).toBeEnabled();
  await expect(page.locator(".recent li")).toHaveCount(0);
  mend();
  await expect(page.locator(".recent li")).toHaveCount(1);
});

test("a link shows a board and a way home while it connects", async ({ server, visit }) => {
  const { url } = await createLobby(server);
  const page = await visit(url, { prepare: (it) => it.routeWebSocket(/ws$/, () => {}) });
  await expect(page.getByRole("heading")).toHaveText("Connecting…");
  await expect(page.locator(".board")).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(button(page, "2 players")).toBeVisible();
});
