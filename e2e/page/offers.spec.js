import { expect, test } from "../support/fixtures.js";
import {
  button,
  expectBoard,
  expectScore,
  fromMenu,
  move,
  note,
  playRound,
  pressForAll,
  sheet,
  status,
  toast,
} from "../support/play.js";

test("resigning asks first", async ({ friends }) => {
  const { ada, ben } = await friends();
  await fromMenu(ada, "Resign");
  await button(ada, "Cancel").click();
  await move(ada, 4);
  await fromMenu(ada, "Resign");
  await expect(sheet(ada)).toContainText("Give up this round as Ada?");
  await button(ada, "Resign").click();
  await expect(status(ben)).toHaveText("Ada resigned. You win the round!");
  await expect(status(ada)).toHaveText("You resigned. Ben wins the round.");

  await pressForAll([ada, ben], "Next round");
  await expectBoard(ada, ".........");
  await fromMenu(ben, "Resign");
  await expect(sheet(ben).locator(".sheet-body > p")).toHaveText("Give up this round as Ben?");
  await fromMenu(ada, "Resign");
  await expect(sheet(ada)).toContainText("Give up this round as Ada? Ben then wins the match.");
});

test("a declined draw can't be offered again that turn, and an accepted one ends the round", async ({ friends }) => {
  const { ada, ben } = await friends();
  await fromMenu(ada, "Offer a draw");
  await expect(note(ben)).toHaveText("Ada offers a draw.");
  await expect(note(ada)).toHaveText("You offered a draw.");
  await expect(button(ada, "Accept")).toBeHidden();
  await button(ben, "Decline").click();
  await expect(toast(ada)).toHaveText("No draw: Ben plays on.");
  await button(ada, "Menu").click();
  await expect(button(ada, "Offer a draw")).toBeDisabled();
  await ada.keyboard.press("Escape");

  await move(ada, 4);
  await fromMenu(ada, "Offer a draw");
  await button(ben, "Accept").click();
  await expect(status(ada)).toHaveText("A draw, by agreement.");
  await expectScore(ada, { draws: 1 });
});

test("a take-back returns to just before the asker's last move", async ({ friends }) => {
  const { ada, ben } = await friends();
  await playRound([ada, ben], [0, 4, 8, 2]);
  await fromMenu(ada, "Ask to take back");
  await button(ben, "Accept").click();
  await expectBoard(ada, "X...O....");
  await expect(note(ada)).toHaveText("The move was taken back.");
  await expect(ben.locator("#announcer")).toContainText("The move was taken back.");
});

test("the computer grants a take-back at once, and refuses a draw when it is winning", async ({ solo }) => {
  const page = await solo({ opponent: "bot", level: "unbeatable", mark: "O", start: { opener: "X", moves: [0] } });
  await expect(button(page, "Take back")).toBeDisabled();
  await move(page, 1);
  await expect(status(page)).toHaveText("Your turn");
  await fromMenu(page, "Offer a draw");
  await expect(toast(page)).toHaveText("No draw: Computer plays on.");
  await button(page, "Take back").click();
  await expectBoard(page, "X........");
});

test("on one device a take-back removes one move", async ({ solo }) => {
  const page = await solo({ opponent: "local" });
  await playRound([page], [0, 4]);
  await button(page, "Take back").click();
  await expectBoard(page, "X........");
});
