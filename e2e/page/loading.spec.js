// What the page does when one of its own files fails to arrive.
import { createLobby, expect, test } from "../support/fixtures.js";
import { button, fromMenu, move, note, OPENER_WINS, playRound, sheet, square, toast } from "../support/play.js";

/** Opens Ada's seat through the relay. `loads` counts the times that the page itself has been fetched. */
async function openSeat({ server, relay, visit }, rules, options) {
  const lobby = await createLobby(server, rules);
  const page = await visit(lobby.seatUrl.replace(server.url, relay.url), options);
  return { page, lobby, loads: () => relay.paths.filter((path) => path === `/l/${lobby.code}`).length };
}

/** More requests than the quick tries that a person waits for. */
const A_WHILE = { times: 4 };

for (const file of ["prompts.js", "questions.js"]) {
  test(`offers and claims work without a reload after ${file} has failed`, async ({ server, relay, visit }) => {
    relay.fail(`/${file}`, A_WHILE);
    const { page: ada, lobby, loads } = await openSeat({ server, relay, visit });
    const ben = await visit(lobby.url);
    await button(ben, "Join").click();
    await fromMenu(ben, "Offer a draw");
    await button(ada, "Decline").click();
    await ben.close();
    await expect(button(ada, "Claim the win")).toBeVisible();
    expect(relay.count(`/${file}`)).toBe(A_WHILE.times + 1);
    expect(loads()).toBe(1);
  });
}

for (const file of ["coach.js", "mistakes.js", "flags.css"]) {
  test(`the verdict comes without a reload after ${file} has failed`, async ({ server, relay, visit }) => {
    const mend = relay.fail(`/${file}`);
    const { page, loads } = await openSeat({ server, relay, visit }, { opponent: "local" });
    await playRound([page], OPENER_WINS);
    await expect.poll(() => relay.count(`/${file}`)).toBeGreaterThan(0);
    mend();
    await expect(note(page)).toContainText("would have held the draw");
    await expect(page.locator(".flag.mistake")).toBeVisible();
    expect(loads()).toBe(1);
  });
}

test("a tap whose code can't be had says so, and the next tap works", async ({ server, relay, visit }) => {
  const mend = relay.fail("/rename.js");
  const { page, loads } = await openSeat({ server, relay, visit }, { opponent: "local" });
  await button(page, "Menu").click();
  await expect(toast(page)).toContainText("Can't reach the server");
  mend();
  await fromMenu(page, "Change name");
  await expect(sheet(page).getByLabel("Name for X")).toBeVisible();
  expect(loads()).toBe(1);
});

test("with the cache off, an import that fails after its download is tried again", async ({ solo }) => {
  let failedImports = 0;
  // Routing a page's requests switches its cache off.
  const prepare = (page) =>
    page.route("**/coach.js", (route) => {
      if (route.request().resourceType() !== "script") return route.continue();
      failedImports++;
      return route.abort();
    });
  const page = await solo({ opponent: "local" }, { prepare });
  await button(page, "Hint").click();
  await expect(page.locator(".flag.hint")).toBeVisible();
  expect(failedImports).toBe(1);
});

for (const file of ["coach.js", "flags.css"]) {
  test(`when the server no longer has ${file}, a reload is offered`, async ({ server, relay, visit }) => {
    relay.fail(`/${file}`, { status: 404 });
    const { page } = await openSeat({ server, relay, visit }, { opponent: "local" });
    await playRound([page], [0, 4]);
    await expect(button(toast(page), "Reload")).toBeVisible();
    await move(page, 8);
    expect(relay.count(`/${file}`)).toBe(3);
  });
}

test("one failed request for the catalogue goes unnoticed", async ({ relay, visit }) => {
  relay.fail("/locales/", { times: 1 });
  const page = await visit(relay.url, { locale: "de" });
  await expect(button(page, "2 Spieler")).toBeVisible();
  expect(relay.count("/locales/de.json")).toBe(2);
});

for (const file of ["en.json", "puzzle.js", "learn.css"]) {
  test(`a screen without ${file} says so, and appears by itself once that arrives`, async ({ relay, visit }) => {
    const mend = relay.fail(`/${file}`);
    const page = await visit(`${relay.url}learn`);
    await expect(page.getByRole("heading")).toHaveText("The page didn't load");
    mend();
    await expect(page.getByRole("heading", { name: "The rules" })).toBeVisible();
    expect(relay.paths.filter((path) => path === "/learn")).toHaveLength(1);
  });
}

test("a stylesheet that the HTML names is fetched again", async ({ server, relay, visit }) => {
  relay.fail("/board.css", { times: 2 });
  const { page } = await openSeat({ server, relay, visit }, { opponent: "local" });
  await expect(page.locator(".board")).toHaveCSS("display", "grid");
  expect(relay.count("/board.css")).toBe(3);
  expect(relay.count("/table.css")).toBe(1);
});

test("a module that the page starts with is fetched again, and the seat is kept", async ({ server, relay, visit }) => {
  relay.fail("/session.js", { times: 1 });
  const { page } = await openSeat({ server, relay, visit }, { opponent: "local" });
  await move(page, 4);
  await expect(square(page, 4)).toHaveAccessibleName("Centre, X");
  expect(relay.count("/session.js")).toBe(2);
});

test("a page that can't start stops reloading, and says so", async ({ browser, relay }) => {
  relay.fail("/session.js");
  // Not through `visit`, which would count the reported failure as a script error.
  const page = await browser.newPage();
  await page.goto(relay.url);
  await expect(page.getByRole("heading")).toHaveText("The page didn't load");
  expect(relay.paths.filter((path) => path === "/")).toHaveLength(3);
  await page.close();
});
