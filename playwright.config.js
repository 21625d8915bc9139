import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/chromium.js";

export default defineConfig({
  testDir: "e2e",
  forbidOnly: true,
  retries: 0,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, locale: "en-GB", screenshot: "only-on-failure" },
  projects: [
    { name: "page", testDir: "e2e/page", fullyParallel: true },
    { name: "system", testDir: "e2e/system" },
    { name: "browsers", testDir: "e2e/browsers" },
  ],
});
