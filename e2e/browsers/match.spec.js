import { createLobby } from "../support/fixtures.js";
import { OPENER_WINS, SECOND_WINS } from "../support/play.js";
import { openSocket } from "../system/support/socket.js";
import { startFirefox } from "./support/firefox.js";
import { Tab } from "./support/tab.js";
import { expect, test } from "./support/test.js";
import { startWebKit } from "./support/webkit.js";

/** Ada has X and a bare socket, and Ben has O and the browser. `order` is their marks, the opener's first. */
async function playRound({ ada, ben }, order, cells) {
  for (const [index, cell] of cells.entries()) {
    await ada.sees("state", ({ round }) => !round.result && round.moves.length === index);
    if (order[index % 2] === "X") ada.move(cell);
    else await ben.click(`[data-cell="${cell}"]`);
  }
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`a friend joins by code and wins a best of 3 in ${name}`, async ({ launch, own, server }) => {
    const driver = await launch(start);
    const ben = new Tab(driver);
    const lobby = await createLobby(server, { bestOf: 3 });
    const ada = await own(openSocket(server, lobby));

    await test.step("join", async () => {
      await driver.open(server.url);
      await ben.type(".inline-form input", `the code is ${lobby.code}, see you`);
      await ben.click(".inline-form button");
      await ben.expectText(".invitation h1").toContain("Ada");
      await ben.click(".invitation form .primary");
      await ben.expectText(".status").toBe("Ada's turn");
    });

    await test.step("close the menu with Back", async () => {
      await ben.click('[aria-label="Menu"]');
      await ben.expectText(".sheet h2").toBe("Menu");
      await driver.back();
      await ben.expectGone(".sheet");
      await ben.expectText(".status").toBe("Ada's turn");
    });

    await test.step("chat", async () => {
      await ben.click('[aria-label="Chat"]');
      await ben.type('.sheet input[aria-label="Message"]', "Good luck!");
      await ben.click(".sheet form button");
      expect(await ada.sees("chat")).toMatchObject({ mark: "O", text: "Good luck!" });
      await ben.expectText(".line.mine:not(.unsent)").toContain("Good luck!");
      await ben.click('.sheet [aria-label="Close"]');
    });

    await test.step("win the first round", async () => {
      await playRound({ ada, ben }, "XO", SECOND_WINS);
      await ben.expectText(".status").toBe("You win the round!");
      const { turn } = await ada.sees("state", ({ round }) => round.result);
      ada.send({ type: "ready", turn });
      await ben.click('[data-action="ready"]');
    });

    await test.step("win the match", async () => {
      await playRound({ ada, ben }, "OX", OPENER_WINS);
      await ben.expectText(".status").toBe("You win the match!");
      await ben.expectText(".note").toBe("A perfect game from you! Ada's move (Centre) missed a block.");
    });
  });
}
