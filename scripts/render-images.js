// Renders the page's PNG icons from icon.svg, and the README's screenshots from real matches.
// Needs the jar (mvn package). Run it with: npm run images
import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchOptions } from "../e2e/support/chromium.js";
import { button, goHome, playRound } from "../e2e/support/play.js";
import { startServer } from "../e2e/support/server.js";
import { gather } from "../e2e/system/support/group.js";

const inRepo = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const logo = readFileSync(inRepo("web-static/icons/icon.svg"), "utf8");
const browser = await chromium.launch(launchOptions);

async function render(path, width, height, body, style) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0; height: 100vh; box-sizing: border-box; ${style}">${body}</body>`);
  await page.screenshot({ path: inRepo(path), omitBackground: true });
  await page.close();
}

async function renderIcons() {
  const icon = (name, size, style = "") =>
    render(`web-static/icons/${name}.png`, size, size, logo, `display: grid; ${style}`);
  await icon("icon-192", 192);
  await icon("icon-512", 512);
  // Home screens cut their own shape out of these two.
  await icon("icon-180", 180, "background: #272233; padding: 4%");
  await icon("maskable-512", 512, "background: #272233; padding: 14%");
  await render(
    "web-static/icons/invite.png",
    1200,
    630,
    `<div style="width: 380px">${logo}</div>
     <div><b style="font-size: 120px">Noughts</b><div style="font-size: 56px; color: #675e78">Tic-Tac-Toe, live</div></div>`,
    "display: flex; gap: 70px; align-items: center; justify-content: center; background: #fff5e6; color: #29223a; font-family: system-ui",
  );
}

async function renderScreenshot(server) {
  const phone = { viewport: { width: 375, height: 720 }, deviceScaleFactor: 2, reducedMotion: "reduce", locale: "en" };
  const ada = await browser.newPage(phone);
  const ben = await browser.newPage({ ...phone, colorScheme: "dark" });
  const shots = [];
  const shoot = async (page) => {
    await page.mouse.move(0, 0);
    shots.push((await page.screenshot()).toString("base64"));
  };

  await ada.goto(server.url);
  await button(ada, "Play a friend").waitFor();
  await shoot(ada);
  await button(ada, "Play a friend").click();
  await ada.waitForURL(/\/l\//);
  await ben.goto(ada.url());
  await button(ben, "Join").click();
  await playRound([ada, ben], [0, 1, 4, 8, 6, 3, 2]);
  await ben.locator(".note", { hasText: "allowed a fork" }).waitFor();
  await shoot(ben);

  await goHome(ada);
  await ada.getByRole("radio", { name: "Four in a row" }).check();
  await button(ada, "2 players").click();
  await playRound([ada], [38, 37, 31, 30, 39, 40, 24, 17, 32, 23, 16, 33, 36]);
  await shoot(ada);

  const frame = "width: 750px; border-radius: 56px; border: 3px solid #cfc5d8";
  const images = shots.map((data) => `<img style="${frame}" src="data:image/png;base64,${data}">`);
  await render(
    "docs/images/screenshot.png",
    2388,
    1446,
    images.join(""),
    "display: flex; justify-content: space-between",
  );
}

async function renderProjector(server) {
  const group = await gather([server], { title: "Class 4b" }, { people: 27, thinkMs: 700 });
  const page = await browser.newPage({ viewport: { width: 1440, height: 810 }, reducedMotion: "reduce", locale: "en" });
  await page.goto(`${server.url}r/${group.code}?view=projector`);
  await group.start();
  await group.reaches("some results", () => group.books.results >= 45);
  await page.screenshot({ path: inRepo("docs/images/projector.png") });
  group.dispose();
}

const server = await startServer({ "public-url": "https://example.org" });
try {
  await renderIcons();
  await renderScreenshot(server);
  await renderProjector(server);
} finally {
  await Promise.all([browser.close(), server.dispose()]);
}
