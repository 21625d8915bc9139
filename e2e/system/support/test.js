import { test as base } from "../../support/fixtures.js";

export { expect } from "@playwright/test";

/** Collects things that have a `dispose` method, and ends them newest first. */
export class Owner {
  #things = [];

  async own(starting) {
    const thing = await starting;
    this.#things.push(thing);
    return thing;
  }

  async dispose() {
    while (this.#things.length > 0) await this.#things.pop().dispose();
  }
}

export const test = base.extend({
  /** `await own(startServer())` ends the server with the test. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  own: async ({}, use) => {
    const owner = new Owner();
    await use((starting) => owner.own(starting));
    await owner.dispose();
  },
});
