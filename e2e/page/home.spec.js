import { pathFor } from "../../web-static/js/model/codes.js";
import { createLobby, expect, stateOf, test } from "../support/fixtures.js";
import { button, expectBoard, move, note, openOptions, radio, square, toast } from "../support/play.js";

for (const [name, opponent] of [
  ["Play a friend", "friend"],
  ["Play the computer", "bot"],
  ["2 players", "local"],
]) {
  test(`"${name}" starts in one tap, with the API's defaults`, async ({ server, visit }) => {
    const page = await visit();
    await button(page, name).click();
    await expect(page).toHaveURL(/\/l\/[0-9A-Z]{8}$/);
    const { rules, host } = await stateOf(server, page);
    expect(host).toBe("X");
    expect(rules).toEqual({
      opponent,
      bestOf: 3,
      turnSeconds: 0,
      variant: "classic",
      tiebreak: false,
      chat: "all",
      pace: "live",
    });
  });
}

test("options are remembered and used", async ({ server, visit }) => {
  const page = await visit();
  await expect(radio(page, "Best of 5")).toBeHidden();
  await openOptions(page);
  for (const name of ["Unbeatable", "Best of 5", "O"]) await radio(page, name).check();
  await page.getByLabel("Your name").fill("Zoë");
  await page.getByLabel("Turn clock").selectOption("60");
  for (const name of ["Settle a tie", "Reactions only"]) await page.getByRole("switch", { name }).check();
  await expect(page.getByText("even Unbeatable can lose")).toBeVisible();
  await page.reload();
  await expect(page.locator(".options summary small")).toHaveText(
    "Best of 5 · 1 min a turn · Settle a tie · Reactions only · You are O",
  );
  await button(page, "Play the computer").click();
  expect(await stateOf(server, page)).toMatchObject({
    rules: { bestOf: 5, turnSeconds: 60, tiebreak: true, chat: "reactions" },
    seats: { O: { name: "Zoë" }, X: { bot: "unbeatable" } },
  });
});

test("a tiebreak is set aside where the rules have none", async ({ server, visit }) => {
  const page = await visit();
  await openOptions(page);
  await page.getByRole("radio", { name: "Unbeatable" }).check();
  await page.getByRole("switch", { name: "Settle a tie" }).check();
  await page.getByRole("radio", { name: "Vanishing marks" }).check();
  await expect(page.getByRole("switch", { name: "Settle a tie" })).toBeDisabled();
  await button(page, "Play the computer").click();
  expect((await stateOf(server, page)).rules).toMatchObject({ variant: "vanishing", tiebreak: false });
  await expect(note(page)).toContainText("even Unbeatable can lose");
});

test("the variant that an earlier page stored is still chosen", async ({ server, visit }) => {
  const prepare = (page) => page.addInitScript(() => (localStorage["noughts.preferences"] = '{"vanishing": true}'));
  const page = await visit(server.url, { prepare });
  await expect(radio(page, "Vanishing marks")).toBeChecked();
});

test("codes are read as people type and paste them", () => {
  const forms = [
    "K7QM-2XP0",
    " k7qm 2xpo ",
    "K7QM–2XP0",
    "K7QM\u22122XP0",
    "K7QM\u00a0\u200b2XP0",
    "Ｋ７ＱＭ－２ＸＰ０",
    "K٧QM-٢XP٠",
    "K۷QM-۲XP۰",
    "к7Qм-2хро",
    "Κ7QΜ-2ΧΡΟ",
    "«K7QM-2XP0».",
    "well-done! The code is k7qm-2xp0, see you",
    "code is K7QM2XP0",
    "tomorrow, the code's k7qm2xp0.",
    "Code: K7QM 2XP0 (from 2026)",
    "房间码是K7QM2XP0快来",
    "https://example.org/l/K7QM2XP0",
    "example.org/games/ttt/l/k7qm-2xp0/",
    "https://example.org/l/K7QM2XP0?utm_source=chat&fbclid=ABCD-EFGH",
    "Ada: play me (https://example.org/l/K7QM2XP0). 100% fun",
    "https://out.example/r?u=https%3A%2F%2Fexample.org%2Fl%2FK7QM2XP0&h=1",
  ];
  for (const form of forms) expect(pathFor(form), form).toBe("l/K7QM2XP0");
  expect(pathFor("iLlI-oO00")).toBe("l/11110000");
  expect(pathFor("https://example.org/l/K7QM2XP0#key=aB_c-D")).toBe("l/K7QM2XP0#key=aB_c-D");
  expect(pathFor("the code is ABCDEFGH, thanks")).toBe("l/ABCDEFGH");
  for (const form of [
    "",
    "see you tomorrow",
    "K7QM-2XP",
    "K7QM-2XP00",
    "K7QM-2XPU",
    "https://example.org/l/K7QM2XP00",
    "http://a.bcd",
  ]) {
    expect(pathFor(form), form).toBeNull();
  }
});

test("the code box explains a bad code and opens a good one", async ({ server, visit }) => {
  const { code } = await createLobby(server);
  const page = await visit();
  const box = page.getByLabel("Have a code or a link?");
  await box.fill("nope");
  await button(page, "Go").click();
  await expect(toast(page)).toContainText("A code has 8 letters and digits");
  await box.fill(`${code.slice(0, 4).toLowerCase()} — ${code.slice(4)}.`);
  await box.press("Enter");
  await expect(button(page, "Join")).toBeVisible();
});

test("a link with stray punctuation or tracking parameters still opens", async ({ server, visit }) => {
  const { url } = await createLobby(server);
  const page = await visit();
  for (const ending of [").", "/", "?utm_source=chat"]) {
    await page.goto(url + ending);
    await expect(button(page, "Join")).toBeVisible();
  }
});

for (const path of ["l/00000000", "l/garbage", "no/such/page"]) {
  test(`/${path} offers a new game`, async ({ server, visit }) => {
    const page = await visit(server.url + path);
    await expect(page.getByRole("heading")).toHaveText("This game isn't here");
    await page.getByRole("link", { name: "Start a new game" }).click();
    await expect(button(page, "Play a friend")).toBeVisible();
  });
}

test("the code box takes a review's link", async ({ visit }) => {
  const page = await visit();
  const message = "look: https://example.org/ttt/review?opener=X&moves=0%2C1,4&variant=classic. Ha!";
  await page.getByLabel("Have a code or a link?").fill(message);
  await button(page, "Go").click();
  await expect(page.getByText("Move 2 of 3")).toBeVisible();
});

test("back and forward move between home and the game", async ({ visit }) => {
  const page = await visit();
  await button(page, "2 players").click();
  await move(page, 4);
  await page.goBack();
  await expect(square(page, 4)).toBeHidden();
  await page.goForward();
  await move(page, 0);
  await expectBoard(page, "O...X....");
});

test("it can be installed on a home screen", async ({ visit }) => {
  const page = await visit();
  await button(page, "2 players").click();
  await square(page, 0).waitFor();
  const devtools = await page.context().newCDPSession(page);
  const { url, errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe("standalone");
  expect(icons.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, type } of icons) {
    expect((await fetch(new URL(src, url))).headers.get("content-type")).toContain(type);
  }
});
