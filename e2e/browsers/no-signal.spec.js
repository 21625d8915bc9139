import { startFirefox } from "./support/firefox.js";
import { Tab } from "./support/tab.js";
import { expect, test } from "./support/test.js";
import { startWebKit } from "./support/webkit.js";

const isKept = () => navigator.serviceWorker.controller?.state === "activated";
const markOn = (cell) => document.querySelector(`[data-cell="${cell}"]`)?.dataset.mark;
/** The engine answers a moment after the page has said that play goes on. This makes the reload come in between. */
const stallEngine = () => void (Worker.prototype.postMessage = () => {});

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`a round goes on without the server, and through a reload, in ${name}`, async ({ launch, ownServer }) => {
    const server = await ownServer();
    const driver = await launch(start);
    const tab = new Tab(driver);
    await driver.open(server.url);
    await tab.click(".choice.local");
    await tab.click('[data-cell="0"]');
    await expect.poll(() => driver.evaluate(isKept)).toBe(true);

    await server.kill();
    await driver.evaluate(stallEngine);
    await tab.click('[data-cell="1"]');
    await tab.expectText(".toasts").toContain("this game stays on this device");
    await driver.open(await driver.evaluate(() => location.href));
    await expect.poll(() => driver.evaluate(markOn, 1)).toBe("O");
    for (const cell of [4, 2, 8]) await tab.click(`[data-cell="${cell}"]`);
    await tab.expectText(".note").toContain("move (Top right) missed a block");
  });
}
