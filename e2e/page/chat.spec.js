import { expect, test } from "../support/fixtures.js";
import { announcements, button, expectBoard, move, note, sheet, toast } from "../support/play.js";

const lines = (page) => sheet(page).locator(".line > bdi");
const box = (page) => page.getByRole("textbox", { name: "Message" });

async function say(page, text) {
  await box(page).fill(text);
  await box(page).press("Enter");
  await expect(box(page)).toHaveValue("");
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
