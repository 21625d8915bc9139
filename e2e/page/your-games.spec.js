// The home page's list of games.
import { createLobby, expect, PHONE, test } from "../support/fixtures.js";
import { button, expectBoard, goHome, move, OPENER_WINS, playRound, square } from "../support/play.js";

const rows = (page) => page.locator(".recent a");
const calls = (page) => page.getByRole("list", { name: "Games that need you" }).getByRole("link");

test("a game that comes to need you leads the page, and moves nothing", async ({ server, visit }) => {
  const lobby = await createLobby(server, { variant: "vanishing" });
  const ada = await visit(lobby.seatUrl, PHONE);
  await button(ada, "Copy link").waitFor();
  await goHome(ada);
  await expect(rows(ada)).toContainText("Waiting for a friend");
  const today = new Date().toLocaleDateString("en", { day: "numeric", month: "short" });
  await expect(rows(ada)).toContainText(`Vanishing marks · ${today}`);
  const before = await button(ada, "Play a friend").boundingBox();

  const ben = await visit(lobby.url);
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Join").click();

  await expect(calls(ada)).toHaveText("BenYour turn");
  await expect(ada).toHaveTitle("Your turn · Noughts");
  expect(await button(ada, "Play a friend").boundingBox()).toEqual(before);
  expect((await calls(ada).boundingBox()).y).toBeLessThan(before.y);
  await calls(ada).click();
  await move(ada, 0);
  await expectBoard(ben, "X........");
});

test("newer games don't push out one that awaits you", async ({ server, friends }) => {
  const { ada } = await friends();
  for (let count = 0; count < 9; count++) {
    await ada.goto((await createLobby(server, { opponent: "bot" })).seatUrl);
    await square(ada, 0).waitFor();
  }
  await goHome(ada);
  await expect(rows(ada)).toHaveCount(8);
  await expect(rows(ada).first()).toContainText("Ben");
  await button(ada, "Show all").click();
  await expect(rows(ada)).toHaveCount(10);
});

test("a finished match says who won, also when the score would say otherwise", async ({ friends }) => {
  const { ada, ben } = await friends({ turnSeconds: 600 });
  await playRound([ada, ben], OPENER_WINS);
  await goHome(ada);
  await expect(rows(ada)).toContainText("In play · 1–0");
  await button(ben, "Claim the win").click();
  await expect(rows(ada)).toContainText("Ben won · by forfeit");
  await goHome(ben);
  await expect(rows(ben)).toContainText("You won · by forfeit");
});

test("a row can be removed and put back, and its link keeps the seat", async ({ friends }) => {
  const { ada, lobby } = await friends();
  const remove = ada.getByRole("button", { name: /^Remove from the list: .*Ben/ });
  await goHome(ada);
  await remove.click();
  await expect(rows(ada)).toHaveCount(0);
  await button(ada, "Undo").click();
  await remove.click();
  await ada.reload();
  await expect(ada.getByText("Hi, ")).toBeVisible();
  expect(await ada.locator(".alone").count()).toBe(1);
  await ada.goto(lobby.url);
  await move(ada, 4);
  await goHome(ada);
  await expect(rows(ada)).toHaveCount(1);
});
