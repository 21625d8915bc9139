// What people do in a room, for the page's tests.
import { expect } from "@playwright/test";
import { once } from "node:events";
import WebSocket from "ws";
import { createRoom, newKey, roomSocketUrl } from "./api.js";
import { button, OPENER_WINS, playRound, sheet, status } from "./play.js";

export const outlook = (page) => page.locator(".outlook");
export const standings = (page) => page.locator(".standings tbody tr");
export const rosterNames = (page) => page.locator(".roster bdi");

/** Makes a room through the API. `organiserUrl` opens it as its organiser. */
export async function createGroup(server, settings = {}) {
  const { code, key } = await createRoom(server, settings);
  const url = `${server.url}r/${code}`;
  return { code, key, url, organiserUrl: `${url}#key=${key}` };
}

export async function joinGroup(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await page.locator(".own-card, .table").waitFor();
  return page;
}

/** Adds players who join and then go away. */
export async function addAbsentees(server, code, names) {
  for (const name of names) {
    const socket = new WebSocket(roomSocketUrl(server, code));
    await once(socket, "open");
    const answered = new Promise((resolve) => socket.on("message", (frame) => JSON.parse(frame).player && resolve()));
    socket.send(JSON.stringify({ type: "hello", key: newKey() }));
    socket.send(JSON.stringify({ type: "join", name }));
    await answered;
    socket.close();
  }
}

/** Waits until two pages are at the start of a round, and gives its opener first. */
export async function inTurnOrder(pages) {
  const isOpening = (page) => page.locator(".board[data-playable]").isVisible();
  await expect.poll(async () => (await Promise.all(pages.map(isOpening))).includes(true)).toBe(true);
  const [opener, other] = (await isOpening(pages[0])) ? pages : pages.toReversed();
  await expect(status(other)).toContainText("'s turn");
  return [opener, other];
}

/** Plays a round that its opener wins, and gives the winner first. */
export async function playWonRound(pages) {
  const ordered = await inTurnOrder(pages);
  await playRound(ordered, OPENER_WINS);
  return ordered;
}

export async function removePlayer(organiser, name) {
  await organiser.getByRole("button", { name: RegExp(`^Remove .${name}.$`) }).click();
  await button(sheet(organiser), "Remove").click();
}

/** Presses a button, and the one of the same name in the question that it opens. */
export async function confirm(page, name, opener = name) {
  await button(page, opener).click();
  await button(sheet(page), name).click();
}
