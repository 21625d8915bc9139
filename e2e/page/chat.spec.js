import { expect, test } from "../support/fixtures.js";
import {
  announcements,
  button,
  chatBox as box,
  chatLines as lines,
  expectBoard,
  fromMenu,
  move,
  note,
  sheet,
  status,
  toast,
  typeLine,
} from "../support/play.js";

async function say(page, text) {
  await typeLine(page, text);
  await expect(lines(page).last()).toHaveText(text);
}

test("a line arrives as text, is counted until read, and is still there after a reload", async ({ friends }) => {
  const { ada, ben } = await friends();
  const text = "<img src=x> 5 مرحبا";
  await button(ada, "Chat").click();
  await say(ada, text);
  await expect(note(ben)).toHaveText(`Ada: ${text}`);
  await ben.reload();
  await button(ben, "Chat, 1 new message").click();
  await expect(lines(ben)).toHaveText([text]);
  await say(ben, "hi");
  await expect(lines(ada)).toHaveText([text, "hi"]);
  await expect.poll(() => announcements(ada)).toContain("Ben: hi");
  await button(ben, "Close").click();
  await expect(button(ben, "Chat")).toBeFocused();
  await expectBoard(ben, ".........");
});

test("a reaction takes one tap", async ({ friends }) => {
  const { ada, ben } = await friends();
  await button(ada, "Nice move!").click();
  await expect(ben.locator(".player.X .bubble")).toHaveText("👍");
  await expect(note(ben)).toHaveText("Ada: Nice move!");
});

test("a line that is too long is refused and stays in the box", async ({ friends }) => {
  const { ada } = await friends();
  await button(ada, "Chat").click();
  await box(ada).fill("a".repeat(301));
  await button(ada, "Send").click();
  await expect(toast(ada)).toContainText("The limit is 300 characters");
  await button(ada, "Close").click();
  await button(ada, "Chat").click();
  await expect(box(ada)).toHaveValue("a".repeat(301));
});

test("a viewer who mutes chat sees and hears none of it", async ({ friends }) => {
  const { ada, ben } = await friends();
  await button(ben, "Chat").click();
  await ben.getByRole("switch", { name: "Mute chat" }).check();
  await ben.reload();
  await button(ada, "Chat").click();
  await say(ada, "psst");
  await button(ada, "Close").click();
  await move(ada, 4);
  await move(ben, 0);
  await expect(ben.locator("body")).not.toContainText("psst");
  await button(ben, "Chat").click();
  await expect(sheet(ben)).toContainText("Chat is muted for you.");
  await ben.getByRole("switch", { name: "Mute chat" }).uncheck();
  await expect(lines(ben)).toHaveText(["psst"]);
});

test("a reactions-only lobby has nowhere to type", async ({ friends }) => {
  const { ben } = await friends({ chat: "reactions" });
  await button(ben, "Chat").click();
  await button(sheet(ben), "Good game!").click();
  await expect(lines(ben)).toHaveText(["🤝 Good game!"]);
  await expect(box(ben)).toBeHidden();
});

test("a reactions-only lobby offers no new name once both are there", async ({ friends }) => {
  const { ada } = await friends({ chat: "reactions" });
  await button(ada, "Menu").click();
  await expect(button(ada, "Resign")).toBeVisible();
  await expect(button(ada, "Change name")).toBeHidden();
});

test("a pasted tab becomes a space, and a line with nothing to show is not called too long", async ({ friends }) => {
  const { ada } = await friends();
  await button(ada, "Chat").click();
  await typeLine(ada, "one\ttwo");
  await expect(lines(ada)).toHaveText(["one two"]);
  await typeLine(ada, "\u200b");
  await expect(toast(ada)).toHaveText("That message has nothing that can be shown.");
});

test("an open chat shows the turn, the clock and an offer, which can be answered there", async ({ friends }) => {
  const { ada, ben } = await friends({ turnSeconds: 600 });
  await button(ben, "Chat").click();
  await box(ben).fill("half a thou");
  await move(ada, 4);
  await expect(sheet(ben)).toContainText("Your turn");
  await expect(sheet(ben).getByRole("timer")).toHaveText(/9:5\d/);
  await fromMenu(ada, "Offer a draw");
  await expect(sheet(ben)).toContainText("Ada offers a draw.");
  await expect(box(ben)).toBeFocused();
  await button(ben, "Accept").click();
  await expect(status(ada)).toHaveText("A draw, by agreement.");
  await expect(box(ben)).toHaveValue("half a thou");
});

test("a new line doesn't move a reader who has scrolled back", async ({ friends }) => {
  const { ada, ben } = await friends();
  for (const page of [ada, ben]) await button(page, "Chat").click();
  for (let line = 1; line <= 8; line++) await say(ada, `line ${line}`);
  await expect(lines(ben).nth(7)).toBeInViewport();
  await ben.locator(".chat-log").evaluate((log) => (log.scrollTop = 0));
  await say(ada, "the newest");
  await expect(lines(ben)).toHaveCount(9);
  await expect(lines(ben).first()).toBeInViewport();
  await button(ben, "New messages").click();
  await expect(lines(ben).last()).toBeInViewport();
  await expect(button(ben, "New messages")).toBeHidden();
});

test("a flood of reactions pushes no typed line out, live or after a reload", async ({ friends }) => {
  const { ada, ben, lobby } = await friends();
  await button(ada, "Chat").click();
  await say(ada, "keep me");
  await ada.evaluate(({ code, key }) => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/lobbies/${code}/ws`);
    const reactions = [...Array(110).fill("wow"), "gg"].map((id) => ({ type: "react", id }));
    socket.onopen = () => [{ type: "hello", key }, ...reactions].forEach((it) => socket.send(JSON.stringify(it)));
  }, lobby);
  await expect(lines(ada).last()).toHaveText("🤝 Good game!");
  await expect(lines(ada).first()).toHaveText("keep me");
  await ben.reload();
  await button(ben, "Chat, 1 new message").click();
  await expect(lines(ben).first()).toHaveText("keep me");
});

test("a player's own open offer doesn't hide a new line", async ({ friends }) => {
  const { ada, ben } = await friends();
  await fromMenu(ada, "Offer a draw");
  await expect(note(ada)).toHaveText("You offered a draw.");
  await button(ben, "Chat").click();
  await say(ben, "let me think");
  await expect(note(ada)).toHaveText("Ben: let me think");
});
