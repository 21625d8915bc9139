// What people do in a room, for the page's tests.
import { expect } from "@playwright/test";
import { once } from "node:events";
import WebSocket from "ws";
import { createRoom, newKey, roomSocketUrl, storedRoom } from "./api.js";
import { button, OPENER_WINS, playRound, sheet, status } from "./play.js";

export const outlook = (page) => page.locator(".outlook");
export const standings = (page) => page.locator(".standings tbody tr");
export const rosterNames = (page) => page.locator(".roster:not(.away) bdi");
export const absentNames = (page) => page.locator(".roster.away bdi");

/** Makes a room through the API. `organiserUrl` opens it as its organiser. */
export async function createGroup(server, settings = {}) {
  const { code, key } = await createRoom(server, settings);
  const url = `${server.url}r/${code}`;
  return { code, key, url, organiserUrl: `${url}#key=${key}` };
}

/** With `isTaken`, somebody else has that name, and the page asks about it. */
export async function joinGroup(page, name, { isTaken = false } = {}) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  if (isTaken) await button(sheet(page), "No").click();
  await page.locator(".own-card, .table").waitFor();
  return page;
}

/** Opens a room's socket with a new key, sends a command, and waits for the `you` that has this field. */
async function enter(server, code, command, field) {
  const [key, socket] = [newKey(), new WebSocket(roomSocketUrl(server, code))];
  await once(socket, "open");
  const answered = new Promise((resolve) =>
    socket.on("message", (frame) => {
      const message = JSON.parse(frame);
      if (message.type === "you" && message[field]) resolve(message);
    }),
  );
  socket.send(JSON.stringify({ type: "hello", key }));
  socket.send(JSON.stringify(command));
  return { key, socket, you: await answered };
}

/** Adds players who are online in the room, but go to no table. The caller closes their sockets. */
export async function addPupils(server, code, names) {
  const pupils = [];
  for (const name of names) pupils.push(await enter(server, code, { type: "join", name }, "player"));
  return pupils;
}

/** Adds players who join and then go away, and gives their ids. */
export async function addAbsentees(server, code, names) {
  const pupils = await addPupils(server, code, names);
  for (const { socket } of pupils) socket.close();
  const ids = pupils.map(({ you }) => you.player);
  const online = async () => (await storedRoom(server, code)).players.filter((it) => ids.includes(it.id) && it.online);
  await expect.poll(online).toEqual([]);
  return ids;
}

/** Asks for a player's place from a new device. The caller closes its socket. */
export const askForPlace = (server, code, player) => enter(server, code, { type: "askPlace", player }, "asking");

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
