import { test as base } from "../../support/fixtures.js";
import { Owner } from "./owner.js";

export { expect } from "@playwright/test";

export const test = base.extend({
  /** `await own(startServer())` ends the server with the test. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  own: async ({}, use) => {
    const owner = new Owner();
    await use((starting) => owner.own(starting));
    await owner.dispose();
  },
});
