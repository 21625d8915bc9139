import { expectNoOverflow } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { button, fromMenu, note, playRound, square } from "../support/play.js";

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
