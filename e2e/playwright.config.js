import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  forbidOnly: true,
  retries: 0,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, locale: "en-GB", screenshot: "only-on-failure" },
  // The page's short tests come last, so that both workers stay busy to the end.
  projects: [
    { name: "system", testDir: "system" },
    { name: "browsers", testDir: "browsers" },
    { name: "page", testDir: "page", fullyParallel: true },
  ],
});
