import { expect } from "@playwright/test";

/** Runs in the page. Gives the text of what a selector finds, once it is drawn, still and takes input. */
function readyText(selector) {
  const element = document.querySelector(selector);
  if (!element?.getClientRects().length || element.closest('[aria-disabled="true"], [inert]')) return null;
  const isMoving = document
    .getAnimations()
    .some(
      ({ effect, playState }) =>
        playState === "running" && effect.target.contains(element) && effect.getComputedTiming().endTime < Infinity,
    );
  return isMoving ? null : element.textContent.trim();
}

/** Adds to a browser's driver the waiting that Playwright does for Chromium. */
export class Tab {
  #driver;

  constructor(driver) {
    this.#driver = driver;
  }

  /** Give it a matcher. The text is null until the element is ready. */
  expectText(selector) {
    return expect.poll(() => this.#driver.evaluate(readyText, selector), { message: selector, intervals: [50] });
  }

  async expectGone(selector) {
    const isThere = () => this.#driver.evaluate((query) => Boolean(document.querySelector(query)), selector);
    await expect.poll(isThere, { message: `${selector} is gone` }).toBe(false);
  }

  async click(selector) {
    await this.expectText(selector).not.toBeNull();
    await this.#driver.click(selector);
  }

  async type(selector, text) {
    await this.click(selector);
    await this.#driver.type(selector, text);
  }
}
