import { catalogue, LANGUAGES } from "../support/catalogues.js";
import { expectNoOverflow, expectNoScrolling } from "../support/checks.js";
import { expect, PHONE, test } from "../support/fixtures.js";
import {
  button,
  changeGame,
  fromMenu,
  note,
  OPENER_WINS,
  playRound,
  sheet,
  square,
  ULTIMATE_WIN,
} from "../support/play.js";

const SCREENS = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1280, 600],
  [1280, 720],
  [1920, 1080],
];
const PARTS = ".bar, .player, .turn, .board, .dock";

/** Where each part is on every screen, after checking that all are in view and apart. */
async function layouts(page) {
  const all = [];
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const boxes = await page
      .locator(PARTS)
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    const screen = `${width} x ${height}`;
    expect(await page.evaluate(() => document.documentElement.scrollHeight), screen).toBeLessThanOrEqual(height);
    for (const [index, box] of boxes.entries()) {
      expect(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, screen).toBe(true);
      const overlaps = (other) =>
        box.left < other.right - 1 &&
        other.left < box.right - 1 &&
        box.top < other.bottom - 1 &&
        other.top < box.bottom - 1;
      expect(boxes.slice(index + 1).filter(overlaps), screen).toEqual([]);
    }
    const [, cross, nought, , board] = boxes;
    expect(board.width, screen).toBeGreaterThan(Math.min(width, height) * 0.5);
    if (width >= 1024) expect(nought.right - cross.left, screen).toBeGreaterThan(width * 0.7);
    const tile = await square(page, 0).boundingBox();
    expect(tile.height, screen).toBeCloseTo(tile.width, 0);
    await expectNoOverflow(page);
    all.push(boxes);
  }
  return all;
}

test("a match needs no scrolling on any screen, and nothing jumps as it goes on", async ({ friends }) => {
  const { ada, ben } = await friends({ name: "Bartholomew Worthingtons", bestOf: 5, turnSeconds: 600 });
  await ben.getByRole("timer").waitFor();
  const atFirst = await layouts(ben);
  await playRound([ada, ben], [0, 1, 4, 8]);
  await fromMenu(ada, "Ask to take back");
  await button(ben, "Accept").waitFor();
  expect(await layouts(ben)).toEqual(atFirst);
  await playRound([ada, ben], [6, 3, 2]);
  await expect(note(ben)).toContainText("allowed a fork");
  expect(await layouts(ben)).toEqual(atFirst);
  await ada.close();
  await button(ben, "Claim the win").click();
  await button(ben, "Play again").waitFor();
  expect(await layouts(ben)).toEqual(atFirst);
});

test("on a phone Review's Share opens in view", async ({ solo }) => {
  const page = await solo({ opponent: "local" }, PHONE);
  await playRound([page], OPENER_WINS);
  await button(page, "Review").click();
  await sheet(page).getByText("Share", { exact: true }).click();
  await expect(button(page, "Copy link")).toBeInViewport({ ratio: 1 });
});

test("at 320 px the record's headings stand apart, in every language", async ({ server, visit }) => {
  const page = await visit(server.url, PHONE);
  const record = { unbeatable: { won: 0, drawn: 123, lost: 45, streak: 12, best: 14 } };
  await page.evaluate((json) => localStorage.setItem("noughts.record", json), JSON.stringify(record));
  for (const language of LANGUAGES.toReversed()) {
    await page.locator(".language select").selectOption(language);
    await page.getByRole("heading", { name: catalogue(language)["record.title"] }).waitFor();
    const gaps = await page.locator(".record thead th").evaluateAll((headings) => {
      const boxes = headings.map((heading) => {
        const words = document.createRange();
        words.selectNodeContents(heading);
        return words.getBoundingClientRect();
      });
      return boxes.slice(1).map((box, index) => Math.max(box.left - boxes[index].right, boxes[index].left - box.right));
    });
    expect(Math.min(...gaps), language).toBeGreaterThan(7);
    await expectNoOverflow(page);
  }
});

test("at 320 px a Spanish proposal of three changes has space around its words", async ({ friends, visit }) => {
  const { ada, ben, lobby } = await friends({ bestOf: 1 });
  await playRound([ada, ben], OPENER_WINS);
  await changeGame(ben, { choices: ["Vanishing marks", "Best of 5"], clock: "30 sec", submit: "Ask your friend" });
  const page = await visit(lobby.seatUrl, { ...PHONE, locale: "es" });
  await expect(note(page)).toContainText("Clásico → Fichas fugaces");
  const [box, words] = [await note(page).boundingBox(), await note(page).locator("small").boundingBox()];
  expect(box.y + box.height - (words.y + words.height)).toBeGreaterThanOrEqual(4);
  await expectNoOverflow(page);
  await expectNoScrolling(page);
});

test("on a phone a review's step buttons are in view, and stay in one place", async ({ server, visit }) => {
  const page = await visit(`${server.url}review?variant=ultimate&moves=${ULTIMATE_WIN}`, PHONE);
  const next = button(page, "Next move");
  await expect(page.locator(".caption")).toContainText("swung most");
  await expect(next).toBeInViewport({ ratio: 1 });
  const { y } = await next.boundingBox();
  await page.keyboard.press("Home");
  await expect(page.locator(".caption")).toHaveText("The start");
  expect((await next.boundingBox()).y).toBe(y);
});
