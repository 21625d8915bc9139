// Large text, forced colours, long names and old browsers.
import { expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { createLobby, expect, PHONE, test } from "../support/fixtures.js";
import { button, expectBoard, fromMenu, goHome, move, openOptions, playRound, sheet, square } from "../support/play.js";

async function doubleTextSize(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
}

const fontSize = (element) => element.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));

test("at 200% text the words grow, and nothing is cut off or overlaps", async ({ server, visit }) => {
  const lobby = await createLobby(server, { turnSeconds: 600, name: "Gentle Dolphin" });
  const ada = await visit(lobby.seatUrl, { ...PHONE, prepare: doubleTextSize });
  const fits = async (page, ready) => (await ready.waitFor(), expectNoOverflow(page));
  await fits(ada, button(ada, "Copy link"));
  const ben = await visit(lobby.url, { ...PHONE, prepare: doubleTextSize });
  await fits(ben, button(ben, "Join"));
  await button(ben, "Join").click();
  await playRound([ada, ben], [0, 1, 4, 8]);
  await fromMenu(ada, "Ask to take back");
  await fits(ben, button(ben, "Accept"));
  await playRound([ada, ben], [6, 3, 2]);
  await fits(ben, ben.locator(".flag.mistake"));

  for (const part of [".status", ".note", ".name", ".actions > *", ".progress h1"]) {
    expect(await fontSize(ben.locator(part).first()), part).toBeGreaterThanOrEqual(26);
  }
  const rows = await ben
    .locator(".bar, .scoreboard, .turn, .board, .note, .actions")
    .evaluateAll((all) => all.map((row) => row.getBoundingClientRect().toJSON()));
  for (const [index, row] of rows.slice(1).entries()) expect(row.top).toBeGreaterThanOrEqual(rows[index].bottom - 1);

  await button(ben, "Review").click();
  await fits(ben, button(ben, "Next move"));
  await ben.keyboard.press("Escape");
  await button(ben, "Chat").click();
  await fits(ben, button(ben, "Send"));
  await ben.keyboard.press("Escape");
  await goHome(ben);
  await openOptions(ben);
  await fits(ben, ben.getByRole("heading", { name: "Your games" }));
  await ben.getByRole("link", { name: "How to play" }).click();
  await fits(ben, ben.locator(".puzzle .mark").first());
});

test("forced colours show whose turn it is by shape", async ({ solo }) => {
  const page = await solo({ opponent: "local" }, { forcedColors: "active" });
  await move(page, 4);
  await expect(page.locator(".player.O")).toHaveCSS("outline-style", "solid");
  await expect(page.locator(".player.X")).toHaveCSS("outline-style", "none");
  await expect(page.locator(".player.X")).toHaveCSS("border-style", "dashed");
});

/** Whether the first letter of an element's text lies within what the element and its card show. */
function showsItsStart(element) {
  const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
  const range = document.createRange();
  range.setStart(text, 0);
  range.setEnd(text, 1);
  const letter = range.getBoundingClientRect();
  return [element, element.closest(".player, .status")].every((holder) => {
    const box = holder.getBoundingClientRect();
    return letter.width > 0 && letter.left >= box.left - 1 && letter.right <= box.right + 1;
  });
}

for (const [locale, name] of [
  ["en", "عبد الرحمن بن محمد الكبي"],
  ["ar", "Bartholomew Worthingtons"],
]) {
  test(`a long name in the other direction keeps its start on a page in ${locale}`, async ({ solo }) => {
    const page = await solo({ opponent: "local", name }, { ...PHONE, locale });
    expect(await page.locator(".player.X .name").evaluate(showsItsStart)).toBe(true);
    expect(await page.locator(".status bdi").evaluate(showsItsStart)).toBe(true);
    await expectNoOverflow(page);
  });
}

test("a name of 24 wide letters fits the join screen, the table and the home page", async ({ server, visit }) => {
  const page = await visit((await createLobby(server, { name: "W".repeat(24) })).url, PHONE);
  await page.getByLabel("Your name").fill("M".repeat(24));
  await expectNoOverflow(page);
  await button(page, "Join").click();
  await page.getByText("The game will wait.").waitFor();
  await expectNoOverflow(page);
  await expectNoScrolling(page);
  await goHome(page);
  await page.getByRole("heading", { name: "Your games" }).waitFor();
  await expectNoOverflow(page);
});

test("the page works without what Safari gained after 15.0", async ({ server, visit }) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      delete Array.prototype.at;
      delete Array.prototype.findLast;
      delete HTMLDialogElement.prototype.showModal;
      delete AbortSignal.timeout;
      for (const name of ["BroadcastChannel", "reportError", "structuredClone"]) delete window[name];
      const { toggleAttribute } = Element.prototype;
      Element.prototype.toggleAttribute = function (name, force) {
        return name !== "inert" && toggleAttribute.call(this, name, force);
      };
    });
  const { code, key } = await createLobby(server, { opponent: "local" });
  const page = await visit(server.url, { prepare });
  await page.getByLabel("Have a code or a link?").fill(`the code is ${code}#key=${key}`);
  await button(page, "Go").click();
  await move(page, 4);
  await button(page, "Menu").click();
  await page.locator("[data-cell='0']").focus();
  await expect(sheet(page).getByRole("heading")).toBeFocused();
  await button(page, "Close").click();
  await move(page, 0);
  await expectBoard(page, "O...X....");
});

for (const [locale, words] of [
  ["en-GB", "This browser is too old"],
  ["de-AT", "Dieser Browser ist zu alt"],
  ["ja", "This browser is too old"],
]) {
  test(`an older browser set to ${locale} is told so`, async ({ server, visit }) => {
    const prepare = (page) => page.addInitScript(() => (CSS.supports = () => false));
    const page = await visit(server.url, { prepare, locale });
    await expect(page.getByRole("heading")).toContainText(words);
    await expect(page.getByRole("alert")).toContainText("Safari 15");
    await expect(page.getByRole("button")).toHaveCount(0);
  });
}

test("a turn changes only the squares that were played, since Orca drops a move that comes with hundreds of changes", async ({
  solo,
}) => {
  const page = await solo({ opponent: "local", variant: "fiveInARow" });
  const board = page.getByRole("toolbar", { name: "Board" });
  await expect(board).toBeEnabled();
  await board.evaluate((element) => {
    window.changed = new Set();
    const note = (changes) => changes.forEach(({ target }) => window.changed.add(target.dataset.cell));
    new MutationObserver(note).observe(element, { subtree: true, attributeFilter: ["aria-disabled"] });
  });

  await square(page, 112).press("Enter");
  await fromMenu(page, "Resign");
  await expect(sheet(page)).toHaveAccessibleDescription(/^Give up this round/);
  await button(sheet(page), "Resign").click();

  await expect(square(page, 0)).toBeDisabled();
  expect(await page.evaluate(() => [...window.changed].filter(Boolean))).toEqual(["112"]);
});
