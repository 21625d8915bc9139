import { expect, test } from "../support/fixtures.js";
import { button, move, sheet } from "../support/play.js";

/** Lays `changes` over the rules of each state on its way to the page. */
function changingRules(changes) {
  return (page) =>
    page.routeWebSocket(/\/ws$/, (socket) => {
      socket.connectToServer().onMessage((text) => {
        const message = JSON.parse(text);
        if (message.type === "state") Object.assign(message.rules, changes);
        socket.send(JSON.stringify(message));
      });
    });
}

test("the table follows rules that change while it is open", async ({ friends }) => {
  const changes = {};
  const { ada, ben } = await friends({}, { prepare: changingRules(changes) });
  await button(ben, "Chat").click();
  await expect(sheet(ben).getByRole("textbox")).toBeVisible();
  await expect(ada.getByRole("timer")).toHaveCount(0);

  Object.assign(changes, { turnSeconds: 30, bestOf: 5, chat: "reactions" });
  await move(ada, 0);
  await expect(ada.getByRole("timer")).toHaveText("30");
  await expect(ada.locator(".pips i")).toHaveCount(5);
  await expect(sheet(ben).getByRole("textbox")).toHaveCount(0);
  await button(ben, "Close").click();

  changes.turnSeconds = 120;
  await move(ben, 4);
  await expect(ada.getByRole("timer")).toHaveText("2:00");

  changes.turnSeconds = 0;
  await move(ada, 8);
  await expect(ada.getByRole("timer")).toHaveCount(0);
});
