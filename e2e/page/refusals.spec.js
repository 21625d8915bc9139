// The page tries again after a refusal that may pass, and after no other.
import { createLobby, expect, test } from "../support/fixtures.js";
import { button, expectBoard, move, note, OPENER_WINS, playRound, square, toast } from "../support/play.js";

/** Longer than any pause between two tries, and than the wait for a socket's first answer. */
const LONG_ENOUGH_MS = 14_000;

/** Answers the first messages of one type with an error, in the server's place. `seen` lists all of that type. */
function refusing(type, code, times = Infinity) {
  const seen = [];
  async function prepare(page) {
    await page.clock.install();
    await page.routeWebSocket(/\/ws$/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) => {
        const isOfType = JSON.parse(text).type === type;
        if (isOfType) seen.push(text);
        if (isOfType && seen.length <= times) socket.send(JSON.stringify({ type: "error", code, message: "No." }));
        else server.send(text);
      });
    });
  }
  return { prepare, seen };
}

for (const [code, words] of [
  ["bad_request", "The server didn't understand that."],
  ["from_a_later_version", "Something went wrong. Please try again."],
]) {
  test(`a move refused with ${code} is taken back and not sent again`, async ({ solo }) => {
    const { prepare, seen } = refusing("move", code, 1);
    const page = await solo({ opponent: "local" }, { prepare });
    await square(page, 4).click();
    await expect(toast(page)).toHaveText(words);
    await page.clock.runFor(2500);
    await move(page, 0);
    await expectBoard(page, "X........");
    expect(seen.map((text) => JSON.parse(text).cell)).toEqual([4, 0]);
  });

  test(`a hello refused with ${code} is a dead end, and not sent again`, async ({ server, visit }) => {
    const { prepare, seen } = refusing("hello", code);
    const page = await visit((await createLobby(server)).url, { prepare });
    await expect(page.getByRole("alert")).toHaveText("Something went wrong. Please try again.");
    await page.clock.runFor(LONG_ENOUGH_MS);
    await expect(button(page, "Reload")).toBeVisible();
    expect(seen).toHaveLength(1);
  });
}

for (const code of ["unavailable", "rate_limited"]) {
  test(`a move refused with ${code} is sent again`, async ({ solo }) => {
    const { prepare, seen } = refusing("move", code, 1);
    const page = await solo({ opponent: "local" }, { prepare });
    await square(page, 4).click();
    await expectBoard(page, "....X....");
    expect(seen.length).toBeGreaterThan(1);
  });
}

/** The engine is withheld, so that the coach has only the server to ask. */
async function finishRound({ server, relay, visit }) {
  relay.fail("/engine.js");
  const { seatUrl } = await createLobby(server, { opponent: "local" });
  const page = await visit(seatUrl.replace(server.url, relay.url), { prepare: (it) => it.clock.install() });
  await playRound([page], OPENER_WINS);
  return page;
}

for (const [what, failure] of [
  ["the server's 400", { status: 400, body: '{"code": "bad_request"}' }],
  ["a proxy's 400", { status: 400, body: "<h1>Bad request</h1>" }],
  ["an unknown code", { status: 422, body: '{"code": "from_a_later_version"}' }],
]) {
  test(`after ${what} the coach doesn't ask again`, async ({ server, relay, visit }) => {
    relay.fail("/v1/analysis", failure);
    const page = await finishRound({ server, relay, visit });
    await expect.poll(() => relay.count("/v1/analysis")).toBe(1);
    await page.clock.runFor(LONG_ENOUGH_MS);
    await button(page, "Next round").click();
    await expectBoard(page, ".........");
    expect(relay.count("/v1/analysis")).toBe(1);
  });
}

test("while the server is unavailable the coach goes on asking", async ({ server, relay, visit }) => {
  relay.fail("/v1/analysis", { times: 2, body: '{"code": "unavailable"}' });
  const page = await finishRound({ server, relay, visit });
  await expect(note(page)).toContainText("would have blocked the line");
  expect(relay.count("/v1/analysis")).toBe(3);
});
