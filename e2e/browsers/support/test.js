import { tempFolder } from "../../system/support/machine.js";
import { test as base } from "../../system/support/test.js";
import { expect } from "@playwright/test";
import { startDeadEndProxy } from "./dead-end-proxy.js";

export { expect };

export const test = base.extend({
  /** `await launch(startFirefox)` gives a driver whose browser ends with the test. A script error fails the test. */
  launch: async ({ own }, use) => {
    const folder = await own(tempFolder());
    const proxy = await own(startDeadEndProxy());
    let driver;
    await use(async (start) => (driver = await start({ own, folder: folder.path, proxy })));
    if (driver) expect(await driver.errors(), "script errors").toEqual([]);
  },
});
