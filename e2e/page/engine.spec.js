// The browser's engine beside the server's.
import { gzipSync } from "node:zlib";
import { call, newKey, post } from "../support/api.js";
import { expect, test } from "../support/fixtures.js";
import { seeded } from "../support/play.js";
import { openSocket } from "../system/support/socket.js";

const COMMANDS = 300;

/** Gives a function that calls the engine in a worker of its own, as the page does. */
async function startEngine(page) {
  await page.evaluate(async () => {
    window.worker = new Worker(`${document.documentElement.dataset.assets}/js/engine.js`);
    window.nextAnswer = () => new Promise((resolve) => (window.worker.onmessage = ({ data }) => resolve(data)));
    await window.nextAnswer();
  });
  return (name, ...args) =>
    page
      .evaluate((json) => {
        window.worker.postMessage(JSON.parse(json));
        return window.nextAnswer().then(JSON.stringify);
      }, JSON.stringify({ name, args }))
      .then(JSON.parse);
}

/** Mostly legal moves, among everything else that the page can send, allowed or not. */
function nextCommand({ turn, round, phase, rules }, draw) {
  const any = (choices) => choices[draw(choices.length)];
  if (phase !== "playing") {
    const changes = { bestOf: any([0, 1, 3, 5]), turnSeconds: any([0, 600]), level: any(["easy", "hard"]) };
    const tiebreak = rules.variant === "classic" && changes.bestOf > 0 && draw(2) === 0;
    const change = { type: "changeRules", turn, rules: { ...changes, tiebreak } };
    return any([change, { type: "leave", turn }, ...Array(3).fill({ type: "ready", turn })]);
  }
  const free = round.legal;
  if (draw(8) > 0) return { type: "move", turn, cell: any(free) };
  const endings = [
    { type: "resign", turn },
    { type: "leave", turn },
    { type: "offer", turn, what: "draw" },
  ];
  return any([
    ...(draw(round.board.length > 9 ? 8 : 1) === 0 ? endings : []),
    { type: "offer", turn, what: "undo" },
    { type: "move", turn, cell: draw(round.board.length) },
    { type: "move", turn: turn - 1, cell: free[0] },
    { type: "rename", mark: any(["X", "O"]), name: `${any(["Zoë", "ZOË"])} 🦊 ${draw(2)}` },
  ]);
}

/** Real time passes on the server, so only whether the clock runs can be the same. */
function comparable(message) {
  if (message.type === "error") return { code: message.code };
  return { ...message, round: { ...message.round, msLeft: message.round.msLeft !== null } };
}

async function answerTo(socket, command) {
  const seen = socket.messages.length;
  const answer = () => socket.messages.slice(seen).find(({ type }) => type === "state" || type === "error");
  socket.send(command);
  await expect.poll(answer, { intervals: [1, 2, 5] }).toBeDefined();
  return answer();
}

const isBotToMove = ({ round, seats }) => Boolean(seats[round.toMove]?.bot);

for (const variant of ["classic", "vanishing", "ultimate", "fourInARow", "fiveInARow"]) {
  for (const opponent of ["local", "bot"]) {
    test(`${variant}, ${opponent}: both agree on every state, refusal and analysis`, async ({ server, visit }) => {
      const engine = await startEngine(await visit());
      const draw = seeded(7 + variant.length * opponent.length);
      const rules = { opponent, variant, bestOf: 3, turnSeconds: 0, tiebreak: false, chat: "all" };
      const body = { ...rules, key: newKey(), name: "Ada", guestName: "Ben", level: "easy", mark: "X" };
      let { state } = await (await post(server, body)).json();
      expect({ ...(await engine("open", body)), code: state.code }).toEqual(state);
      const table = await openSocket(server, { code: state.code, key: body.key });
      const endings = new Set();

      for (let sent = 0; sent < COMMANDS; sent++) {
        const command = nextCommand(state, draw);
        const answer = await answerTo(table, command);
        expect(comparable(await engine("apply", state, command)), JSON.stringify(command)).toEqual(comparable(answer));
        if (answer.type === "error") continue;
        state = answer;
        if (isBotToMove(state)) {
          // Each has its own dice, so the browser's move need only be the next turn's.
          const own = await engine("proceed", state);
          state = await table.sees("state", ({ version }) => version > answer.version);
          expect(own).toMatchObject({ version: state.version, turn: state.turn });
          expect(own.round.moves.slice(0, -1)).toEqual(state.round.moves.slice(0, -1));
        }
        const { round } = state;
        if (!round.result) continue;
        endings.add(round.result.reason);
        // An opening of four in a row takes seconds to judge, and a test below compares one.
        const from = variant === "fourInARow" ? 14 : 0;
        if (round.moves.length < from) continue;
        const query = `analysis?variant=${round.variant}&opener=${round.opener}&moves=${round.moves}&from=${from}`;
        expect(await engine("analyse", { ...round, from })).toEqual(await (await call(server, query)).json());
      }
      expect([...endings]).toContain("line");
      table.dispose();
    });
  }
}

test("its search finds what the JVM's does, as InARowBotTest has it", async ({ visit }) => {
  const engine = await startEngine(await visit());

  const four = await engine("hint", { variant: "fourInARow", opener: "X", moves: [38, 31, 37, 39] });
  const five = await engine("hint", { variant: "fiveInARow", opener: "X", moves: [112, 113, 98, 126] });

  expect(four).toMatchObject({ cell: 24, percent: 53, proven: false });
  expect(five).toMatchObject({ cell: 84, percent: 55, proven: false });
});

for (const [variant, moves, from] of [
  ["fourInARow", [38, 35, 40, 31, 37, 39, 41, 33, 28, 26, 24, 34, 32, 36, 21, 29, 19, 27, 12, 25], 0],
  ["fiveInARow", [0, 15, 1, 16, 2, 17, 3, 100, 200, 4], 7],
  ["classic", [0, 1, 4], 3],
]) {
  test(`${variant}: both give the same analysis from move ${from}`, async ({ server, visit }) => {
    const engine = await startEngine(await visit());
    const served = await (await call(server, `analysis?variant=${variant}&moves=${moves}&from=${from}`)).json();

    expect(served.moves.filter((move) => "note" in move)).toHaveLength(moves.length - from);
    expect(await engine("analyse", { variant, opener: "X", moves, from })).toEqual(served);
    expect(await engine("analyse", { variant, opener: "X", moves, from: 99 })).toMatchObject({ code: "bad_request" });
  });
}

test("both make the same puzzles", async ({ server, visit }) => {
  const engine = await startEngine(await visit());
  // These reach from the first day to the last.
  for (let day = 0; day < 27_028; day += 1001) {
    const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
    const { puzzles } = await (await call(server, `puzzles/${date}`)).json();
    expect(await engine("puzzles", { day }), date).toMatchObject({ puzzles });
  }
});

test("the engine weighs under 65 KB gzipped", async ({ server }) => {
  const [assets] = /assets\/\w+/.exec(await (await fetch(server.url)).text());
  const bytes = gzipSync(await (await fetch(`${server.url}${assets}/js/engine.js`)).text()).length;
  console.log(`The engine: ${bytes} bytes`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(65_000);
});
