// What a person does on the page, and where they look.
import { expect } from "@playwright/test";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const radio = (page, name) => page.getByRole("radio", { name, exact: true });
export const square = (page, cell) => page.locator(`button[data-cell="${cell}"]`);
export const status = (page) => page.locator(".status");
export const note = (page) => page.locator(".note");
export const toast = (page) => page.locator(".toasts");
export const sheet = (page) => page.getByRole("dialog");

/** The confirmed marks, as in the protocol: "XO.X.....". */
export const boardOf = (page) =>
  page
    .locator("[data-cell]")
    .evaluateAll((cells) =>
      cells.map(({ dataset }) => (!["pending", "aimed"].includes(dataset.condition) && dataset.mark) || ".").join(""),
    );

export const expectBoard = (page, board) => expect.poll(() => boardOf(page)).toBe(board);

export const expectScore = (page, { X = 0, draws = 0, O = 0 }) =>
  expect(page.locator(".scoreboard .wins")).toHaveText([X, draws, O].map(String));

/** Everything that a screen reader has been told. */
export const announcements = (page) => page.locator("#announcer span").allTextContents();

/** Clicks a square when it can be played, and waits for the server to confirm it. */
export async function move(page, cell) {
  await square(page, cell).click();
  await page.locator('[data-condition="pending"]').waitFor({ state: "detached" });
}

/** The pages take turns, the first one opening. */
export async function playRound(pages, cells) {
  for (const [index, cell] of cells.entries()) await move(pages[index % pages.length], cell);
}

export const OPENER_WINS = [0, 3, 1, 4, 2];
export const SECOND_WINS = [0, 3, 1, 4, 8, 5];
/** Neither side makes a mistake. */
export const DRAW = [4, 0, 8, 2, 1, 7, 3, 5, 6];

/** Plays against the computer until the round ends. `choose` is given the board. */
export async function playOut(page, choose = (board) => board.indexOf(".")) {
  const over = page.locator('[data-action="ready"]');
  for (;;) {
    await page.locator(".board[data-playable]").or(over).waitFor();
    if (await over.isVisible()) return;
    await move(page, await choose(await boardOf(page)));
  }
}

export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(sheet(page), name).click();
}

export async function pressForAll(pages, name) {
  for (const page of pages) await button(page, name).click();
}

export const openOptions = (page) => page.locator(".options summary").click();

export const goHome = (page) => page.getByRole("link", { name: "Home" }).click();

export async function openTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

export const chatBox = (page) => page.getByRole("textbox", { name: "Message" });
export const chatLines = (page) => sheet(page).locator(".line:not(.unsent) > bdi");

export async function typeLine(page, text) {
  await chatBox(page).fill(text);
  await chatBox(page).press("Enter");
}

/** Stops the page's timers, so that whatever appears next stays new until the test runs the clock. */
export async function stopTime(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
}

/** Ticks some choices in "Change the game", and presses its button. */
export async function changeGame(page, { choices = [], clock, submit = "Start" }) {
  await button(page, "Change the game").click();
  for (const name of choices) await radio(sheet(page), name).check();
  if (clock) await sheet(page).getByLabel("Turn clock").selectOption({ label: clock });
  await button(sheet(page), submit).click();
}

/** A round of Ultimate that X wins with the top row of small boards. */
export const ULTIMATE_WIN = [3, 27, 4, 36, 5, 46, 12, 28, 13, 37, 14, 47, 21, 29, 22, 38, 23];

/** Gives a function that draws whole numbers below its argument, the same ones for the same seed. */
export function seeded(seed) {
  return (below) => (seed = (seed * 48271) % 2147483647) % below;
}
