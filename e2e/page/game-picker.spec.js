// The home page's first screen: the games, the levels, the name and the code box.
import { catalogue, LANGUAGES } from "../support/catalogues.js";
import { expectAccessible, expectNoOverflow } from "../support/checks.js";
import { expect, PHONE, stateOf, test } from "../support/fixtures.js";
import { button, goHome, radio, sheet } from "../support/play.js";

const nameBox = (page) => page.getByLabel("Your name");
const record = (page, name) => page.getByRole("group", { name, exact: true });
const storing = (values) => (page) =>
  page.addInitScript((all) => {
    for (const [name, value] of Object.entries(all)) localStorage[`noughts.${name}`] = JSON.stringify(value);
  }, values);
const places = (page) =>
  page
    .locator(".code-box, .games label, .computer label, .choice, .options")
    .evaluateAll((all) => all.map((it) => [it.offsetLeft, it.offsetTop, it.offsetWidth, it.offsetHeight]));

for (const language of LANGUAGES) {
  test(`in ${language} a small phone shows the games and the code box, and picking moves nothing`, async ({
    server,
    visit,
  }) => {
    const words = catalogue(language);
    const prepare = storing({ preferences: { alias: "Curious Dolphin" } });
    const page = await visit(server.url, { ...PHONE, locale: language, prepare });
    const radios = (key) => page.getByRole("group", { name: words[key], exact: true }).getByRole("radio");
    await expect(radios("option.variant")).toHaveCount(5);
    await expect(radios("option.level")).toHaveCount(4);
    const games = await radios("option.variant").all();
    const ways = ["home.code.go", "home.friend", "home.bot"].map((key) => button(page, words[key]));
    for (const control of [...games, page.getByLabel(words["home.code"]), ...ways]) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
    }
    const atFirst = await places(page);
    for (const choice of [...(await radios("option.level").all()), ...games]) {
      await choice.check();
      expect(await places(page)).toEqual(atFirst);
      await expectNoOverflow(page);
    }
  });
}

test("the arrow keys pick a game, which is explained and remembered", async ({ visit }) => {
  const page = await visit();
  const caption = page.locator(".captions p:visible");
  await expect(radio(page, "Classic")).toBeChecked();
  await expect(caption).toHaveText(/^\s*Classic Three in a row/);
  await radio(page, "Classic").focus();
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  await expect(radio(page, "Four in a row")).toBeFocused();
  await expect(caption).toHaveText(/^\s*Four in a row Marks fall/);
  await expectAccessible(page);
  await page.reload();
  await expect(radio(page, "Four in a row")).toBeChecked();
});

test("every way of starting uses the picked game", async ({ ownServer, visit }) => {
  const server = await ownServer();
  const page = await visit(server.url);
  await radio(page, "Ultimate").check();
  for (const way of ["Play a friend", "Play the computer", "2 players"]) {
    await button(page, way).click();
    expect((await stateOf(server, page)).rules.variant, way).toBe("ultimate");
    await page.goto(server.url);
  }
  await button(page, "Play a group").click();
  await button(page, "Game options").click();
  await expect(radio(sheet(page), "Ultimate")).toBeChecked();

  await page.goto(server.url);
  const other = await visit(server.url);
  await radio(other, "Ultimate").check();
  for (const each of [page, other]) await button(each, "Play a stranger").click();
  expect(await stateOf(server, page)).toMatchObject({ strangers: true, rules: { variant: "ultimate" } });
});

test("picking a level starts nothing, and the top one is Unbeatable only in a solved game", async ({
  server,
  visit,
}) => {
  const page = await visit();
  await radio(page, "Unbeatable").check();
  await expect(button(page, "Play the computer")).toHaveAccessibleDescription("Level: Unbeatable");
  await radio(page, "Five in a row").check();
  await expect(button(page, "Play the computer")).toHaveAccessibleDescription("Level: Expert");
  await expect(radio(page, "Expert")).toBeChecked();
  await expect(page).toHaveURL(server.url);
});

test("the name is changed in the greeting, where a tap on the face can't replace a typed one", async ({ visit }) => {
  const page = await visit();
  const field = page.locator(".greeting .field");
  const character = await page.locator(".greeting .face").getAttribute("data-character");
  await button(page, "Be another animal").click();
  await expect(page.locator(".greeting .face")).not.toHaveAttribute("data-character", character);
  await expect(field).toHaveCSS("opacity", "0");
  await nameBox(page).click();
  await expect(field).toHaveCSS("opacity", "1");
  await page.keyboard.type("Zoe");
  await page.keyboard.press("Enter");
  await expect(field).toHaveCSS("opacity", "0");
  await expect(page.locator(".greeting b")).toHaveText("Hi, Zoe!");
  await expect(button(page, "Be another animal")).toBeHidden();
});

test("the name can still be changed while a waiting friend has the greeting's place", async ({ friends }) => {
  const { ada } = await friends();
  await goHome(ada);
  await ada.getByRole("list", { name: "Games that need you" }).waitFor();
  await nameBox(ada).fill("Zoe");
  await expect(ada.locator(".greeting b")).toHaveText("Hi, Zoe!");
});

test("every stored record is there, and only the picked game's is unfolded", async ({ server, visit }) => {
  const prepare = storing({
    preferences: { variant: "ultimate" },
    record: { hard: { won: 1, drawn: 2, lost: 3, streak: 4, best: 5 } },
    ultimateRecord: { easy: { won: 6, drawn: 7, lost: 8, streak: 0, best: 0 } },
  });
  const page = await visit(server.url, { ...PHONE, prepare });
  const solved = "Classic · Vanishing marks";
  await expect(page.locator("details:not(.options) summary")).toHaveText([solved, "Ultimate"]);
  await expect(record(page, "Ultimate").locator("tbody td")).toHaveText(["6", "7", "8"]);
  await expect(record(page, solved)).toBeHidden();
  await page.getByText(solved).click();
  await expect(record(page, solved).locator("tbody td")).toHaveText(["1", "2", "3", "4 best 5"]);
  await expectAccessible(page);
  await expectNoOverflow(page);
});

test("a larger game's files are fetched when it is picked", async ({ relay, visit }) => {
  // Otherwise the page would soon fetch them for play with no connection.
  const page = await visit(relay.url, {
    prepare: (it) => it.clock.install().then(() => it.clock.pauseAt(Date.now() + 60_000)),
  });
  await radio(page, "Vanishing marks").check();
  expect(relay.count("/games")).toBe(0);
  await radio(page, "Four in a row").check();
  await expect.poll(() => ["/games.js", "/games.css", "/games/en.json"].map(relay.count)).toEqual([1, 1, 1]);
});
