import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Resolves to 127.0.0.1 in the tests' browser, which treats it as any other plain-http site. */
export const PLAIN_HOST = "noughts.test";

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The shell is the same engine without the browser's own windows, which take longer to open than many tests run.
  return ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}

export const launchOptions = {
  // Without a path Playwright tries its own download, and says how to get one.
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
};
