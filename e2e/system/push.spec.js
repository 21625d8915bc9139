// Pushes through the jar, to a service that checks their signatures and decrypts them.
import { createLobby, newKey } from "../support/api.js";
import { putPush, startPushService } from "../support/push-service.js";
import { startServer } from "../support/server.js";
import { output } from "./support/machine.js";
import { logLines, startNodes } from "./support/nodes.js";
import { startPostgres } from "./support/postgres.js";
import { openSocket } from "./support/socket.js";
import { expect, test } from "./support/test.js";

/** A slow game whose host Ada has subscribed, and has no socket. */
async function invitation(server, service, settings, lang) {
  const lobby = await createLobby(server, { name: "Ada", pace: "slow", bestOf: 1, ...settings });
  const browser = await service.newBrowser(server);
  expect((await putPush(server, lobby, browser.subscription, lang)).status).toBe(204);
  return { lobby, browser };
}

async function joinAs(own, server, { code }, name) {
  const socket = await own(openSocket(server, { code, key: newKey() }, [{ type: "join", name }]));
  await socket.sees("state", ({ phase }) => phase === "playing");
  return socket;
}

test("a host who is away hears of the friend, the turn and the result, and none of the chat", async ({ own }) => {
  const service = await own(startPushService());
  const server = await own(startServer({ "push-origins": service.origin }));
  const { lobby, browser } = await invitation(server, service, { mark: "O" });
  const { code } = lobby;

  const ben = await joinAs(own, server, lobby, "Ben");
  await expect.poll(() => browser.pushes).toHaveLength(1);
  ben.send({ type: "chat", text: "a secret" });
  ben.move(4);
  await expect.poll(() => browser.pushes).toHaveLength(2);
  ben.send({ type: "resign", turn: ben.state.turn });

  await expect.poll(browser.messages).toEqual([
    { code, kind: "joined", title: "Ben has joined.", body: "Classic" },
    { code, kind: "turn", title: "Your turn", body: "Ben · Classic" },
    { code, kind: "over", title: "You win the match!", body: "Ben · Classic" },
  ]);
  const [{ topic }] = browser.pushes;
  expect(topic).toMatch(/^[\w-]{32}$/);
  expect(browser.pushes).toMatchObject(Array(3).fill({ topic, ttl: "259200" }));
  expect(logLines(server)).toEqual([]);
});

test("a push is in the subscriber's language, and a name that looks like a placeholder stays a name", async ({
  own,
}) => {
  const service = await own(startPushService());
  const server = await own(startServer({ "push-origins": service.origin }));
  const titles = { "Happy Fox": "Zorro Feliz se ha unido.", '{name} "$1"': '{name} "$1" se ha unido.' };
  for (const [name, title] of Object.entries(titles)) {
    const { lobby, browser } = await invitation(server, service, {}, "es-MX");
    await joinAs(own, server, lobby, name);
    await expect.poll(browser.messages).toMatchObject([{ title }]);
  }
});

test("an endpoint on a server that isn't listed is refused, and that server hears nothing", async ({ own }) => {
  const [service, unlisted] = [await own(startPushService()), await own(startPushService())];
  const server = await own(startServer({ "push-origins": service.origin }));
  const { lobby, browser } = await invitation(server, service);

  const answer = await putPush(server, lobby, (await unlisted.newBrowser(server)).subscription);
  await joinAs(own, server, lobby, "Ben");

  expect(await answer.json()).toMatchObject({ status: 400, code: "bad_request" });
  await expect.poll(() => browser.pushes).toHaveLength(1);
  expect(unlisted.requests).toBe(0);
});

test("a notice outlasts a crash before its send, a crash during it, and a move to PostgreSQL", async ({ own }) => {
  const service = await own(startPushService());
  const server = await own(startServer({ "push-origins": service.origin }));
  const { lobby, browser } = await invitation(server, service);
  service.isSilent = true;

  await joinAs(own, server, lobby, "Ben");
  await server.kill();
  await server.start();
  await expect.poll(() => service.requests, { timeout: 30_000 }).toBeGreaterThan(0);
  await server.kill();

  const { url } = await own(startPostgres());
  await output(["java", "-jar", server.jar, "copy", "--from", server.options.database, "--to", url]);
  service.isSilent = false;
  await server.start({ database: url });
  await expect.poll(browser.messages).toMatchObject([{ code: lobby.code, kind: "joined" }]);
});

test("a cluster has one key, sends each notice once, and leaves alone a player at another node", async ({ own }) => {
  const service = await own(startPushService());
  const { url } = await own(startPostgres());
  const nodes = await startNodes(own, { database: url, "push-origins": service.origin });
  const games = await Promise.all(
    [0, 1, 2, 0, 1, 2].map((node) => invitation(nodes[node], service, { mark: "O", pace: "live" })),
  );
  const guests = await Promise.all(games.map(({ lobby }) => joinAs(own, nodes[0], lobby, "Ben")));
  await expect.poll(() => games.map(({ browser }) => browser.pushes.length)).toEqual([1, 1, 1, 1, 1, 1]);

  const ada = await own(openSocket(nodes[1], games[0].lobby));
  await guests[0].sees("presence", ({ online }) => online.length === 2);
  guests[0].move(4);
  await ada.seesMoves(1);
  for (const ben of guests.slice(1)) ben.move(4);

  await expect.poll(() => games.map(({ browser }) => browser.pushes.length)).toEqual([1, 2, 2, 2, 2, 2]);
  expect(service.requests).toBe(11);
});
