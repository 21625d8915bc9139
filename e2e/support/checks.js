import { expect } from "@playwright/test";
import axe from "axe-core";

/** Runs all of axe's default rules, in the light and the dark scheme. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, colorScheme).toEqual([]);
  }
}

/** Nothing sticks out sideways, and no text is cut off or spills out of its box. */
export async function expectNoOverflow(page) {
  const problems = await page.evaluate((width) => {
    const boxes = document.querySelectorAll(
      `.button:not(.round), .choice, .status, .note, .segments span, .card, .sheet-body, .player, .name, .tag, .bar,
      .dock, .turn, .hero, .greeting, .banner, h1`,
    );
    const clipped = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
    const tall = [...document.querySelectorAll(".note, .actions > *, .choice, .name, .dock, .caption, .legend")].filter(
      (box) => box.scrollHeight > box.clientHeight + 2,
    );
    const found = [...clipped, ...tall].map((box) => `${box.className}: ${box.textContent.trim()}`);
    return document.documentElement.scrollWidth > width ? [...found, "the page scrolls sideways"] : found;
  }, page.viewportSize().width);
  expect(problems).toEqual([]);
}

export async function expectNoScrolling(page) {
  const { height } = page.viewportSize();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(height);
}
