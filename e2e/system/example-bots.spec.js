import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createLobby, createRoom, storedMatches, storedRoom, storedState } from "../support/api.js";
import { startServer } from "../support/server.js";
import { JAVASCRIPT, PYTHON, PupilFolder } from "./support/example-bots.js";
import { output as outputOf } from "./support/machine.js";
import { startRelay } from "./support/relay.js";
import { openRoomSocket, openSocket } from "./support/socket.js";
import { expect, test } from "./support/test.js";

const LANGUAGES = [PYTHON, JAVASCRIPT];
const GAMES = ["classic", "vanishing", "ultimate", "fourInARow", "fiveInARow"];
// No clock and no wait can run out while a test is slow.
const OPTIONS = { "bot-delay-ms": 0, "claim-after-seconds": 600, "no-rate-limits": true };
const LEAGUE = { format: "league", rules: { turnSeconds: 600 } };
const COMPUTER = { type: "addBot", level: "easy" };
const OVER = "The event is over.";

/** These tests count a server's refusals, so they share it with no other file. */
let server;
test.beforeAll(async () => (server = await startServer(OPTIONS)));
test.afterAll(() => server.dispose());

/** How many errors the server has sent, of one code or of all. */
async function refusals(code = "\\w+") {
  const metrics = await (await fetch(`${server.url}metrics`)).text();
  const counts = [...metrics.matchAll(RegExp(`^noughts_refusals_total\\{code="${code}"\\} (.+)`, "gm"))];
  expect(counts).not.toEqual([]);
  return counts.reduce((sum, [, count]) => sum + Number(count), 0);
}

async function start(organiser, players) {
  await organiser.sees(
    "room",
    (room) => room.phase === "open" && room.players.filter(({ online }) => online).length === players,
  );
  organiser.send({ type: "start" });
}

/** Starts a bot's match against the computer in a room. Its choose waits until it is let go. */
async function startMatch(own, language, { settings = LEAGUE, via = server } = {}) {
  const room = await createRoom(server, settings);
  const organiser = await own(openRoomSocket(server, room, [COMPUTER]));
  const folder = await own(new PupilFolder(language, via, language.waits));
  const bot = folder.start(room.code, "Ada");
  await start(organiser, 2);
  await bot.prints("Playing");
  return { room, organiser, folder, bot };
}

/** Pauses an event whose only bot is inside choose, and gives the code of its table. */
async function pause({ room, organiser, folder }) {
  await expect.poll(() => folder.isThinking).toBe(true);
  const [{ table }] = (await storedRoom(server, room.code)).tables;
  organiser.send({ type: "pause", paused: true });
  await expect.poll(async () => (await storedState(server, table)).paused).toBe(true);
  return table;
}

async function relayToServer(own) {
  const relay = await own(startRelay(server.port));
  return Object.assign(relay, { url: `http://127.0.0.1:${relay.port}/` });
}

test("the two bots as they come play every game in one room, and no command is refused", async ({ own }) => {
  const room = await createRoom(server, LEAGUE);
  const organiser = await own(openRoomSocket(server, room));
  const refusedBefore = await refusals();
  const folders = await Promise.all(LANGUAGES.map((language) => own(new PupilFolder(language, server))));
  const bots = folders.map((folder) => folder.start(room.code, folder.language.name));

  for (const [index, variant] of GAMES.entries()) {
    for (const bot of bots) await bot.prints("Waiting for the organiser to start.", index + 1);
    organiser.send({ type: "configure", rules: { variant } });
    await start(organiser, 2);
    for (const bot of bots) await bot.prints(OVER, index + 1);

    const [{ table }] = await storedMatches(server, room.code);
    const { round } = await storedState(server, table);
    expect(round.variant).toBe(variant);
    expect(["line", "full", "limit"]).toContain(round.result.reason);
    organiser.send({ type: "reopen" });
  }

  for (const bot of bots) expect(bot.output).not.toMatch(/choose|Lost the connection/);
  expect(await refusals()).toBe(refusedBefore);
});

test("bots reconnect after a restart while choose is still running, and wait out a pause", async ({ own }) => {
  const matches = await Promise.all(LANGUAGES.map((language) => startMatch(own, language)));
  const tables = await Promise.all(matches.map(pause));

  await server.restart();

  for (const [index, { room, folder, bot }] of matches.entries()) {
    const watcher = await own(openSocket(server, { code: tables[index] }));
    await watcher.sees("presence", ({ online }) => online.length === 2);
    folder.letChooseReturn();
    const organiser = await own(openRoomSocket(server, room));
    await bot.prints("The event is paused.");
    organiser.send({ type: "pause", paused: false });
    await bot.prints(OVER);

    expect(["line", "full"]).toContain((await storedState(server, tables[index])).round.result.reason);
    expect(bot.output).toMatch(/Lost the connection[^]*Connected again/);
  }
  expect(await refusals()).toBe(0);
});

test("a bot that loses on time without moving asks to play again", async ({ own }) => {
  const settings = { format: "winnerStays", rules: { turnSeconds: 5 } };

  const matches = await Promise.all(LANGUAGES.map((language) => startMatch(own, language, { settings })));

  for (const { bot } of matches) {
    await bot.prints("You lost on time.");
    await bot.prints("Playing", 2);
  }
});

for (const language of LANGUAGES) {
  const inLanguage = (python, javascript) => (language === PYTHON ? python : javascript);

  test.describe(`the ${language.name} bot`, () => {
    test("sends a move again if a pause overtook it", async ({ own }) => {
      const relay = await relayToServer(own);
      const match = await startMatch(own, language, { via: relay });
      const refusedBefore = await refusals("wrong_phase");
      await expect.poll(() => match.folder.isThinking).toBe(true);
      const deliver = relay.holdAnswers();
      await pause(match);

      match.folder.letChooseReturn();
      await expect.poll(() => refusals("wrong_phase")).toBeGreaterThan(refusedBefore);
      deliver();
      match.organiser.send({ type: "pause", paused: false });

      await match.bot.prints(OVER);
    });

    test("joins a lobby by its link, and outlasts a dropped link and an endless loop", async ({ own }) => {
      const lobby = await createLobby(server, { name: "Ben", turnSeconds: 600 });
      const host = await own(openSocket(server, lobby));
      const relay = await relayToServer(own);
      const lines = inLanguage(
        ["import json", "print(json.dumps(vars(state)))", "while state.moves == [4]: pass", "return 0"],
        ["console.log(JSON.stringify(state));", "while (state.moves[0] === 4);", "return 0;"],
      );
      const folder = await own(new PupilFolder(language, server, lines));
      const staleBefore = await refusals("stale_turn");
      const bot = folder.start(`${relay.url}l/${lobby.code}?from=chat`, "Ada", "Lovelace");
      await bot.prints("Playing O against Ben.");
      await host.sees("state", ({ seats }) => seats.O?.name === "Ada Lovelace");

      relay.cut();
      host.move(4);
      await bot.prints("}");
      await host.seesMoves(1);
      host.send({ type: "resign", turn: host.state.turn });
      await host.sees("state", ({ seats }) => seats.O.ready);
      host.send({ type: "ready", turn: host.state.turn });
      await host.sees("state", ({ round }) => round.number === 2 && round.moves[0] === 0);
      host.send({ type: "resign", turn: host.state.turn });

      const { status, output } = await bot.ends();
      expect(status, output).toBe(0);
      expect(JSON.parse(/\{.*\}/.exec(output)[0])).toEqual({
        legal: [0, 1, 2, 3, 5, 6, 7, 8],
        board: [..."....X...."],
        me: "O",
        opponent: "X",
        moves: [4],
        width: 3,
        game: "classic",
        seconds: 600,
      });
      expect(output).toContain("Connected again.");
      expect(output).toContain("The turn ended while choose was still thinking");
      expect(output).toContain("Match over: X 0, O 2, draws 0");
      expect(await refusals("stale_turn")).toBe(staleBefore);
    });

    test("explains an exception and each kind of illegal move, and plays on", async ({ own }) => {
      // Two rounds of four in a row give each player at least seven moves.
      const lines = inLanguage(
        [
          'choose.calls = getattr(choose, "calls", 0) + 1',
          "if choose.calls == 1: random.choice([])",
          'if choose.calls < 7: return [state.moves and state.moves[0], 0, 99, "4", None][choose.calls - 2]',
          "return state.legal.pop()",
        ],
        [
          "choose.calls = (choose.calls ?? 0) + 1;",
          "if (choose.calls === 1) JSON.parse('');",
          'if (choose.calls < 7) return [state.moves[0], 0, 99, "4", undefined][choose.calls - 2];',
          "return state.legal.pop();",
        ],
      );
      const folder = await own(new PupilFolder(language, server, lines));
      const refusedBefore = await refusals();

      const { status, output } = await folder.start(server.url, "fourInARow").ends();

      expect(status, output).toBe(0);
      const where = `line ${folder.lineOf(inLanguage("choice([])", "JSON.parse"))} of ${language.file}`;
      expect(output.match(/^choose.*/gm)).toEqual([
        expect.stringContaining(`choose failed at ${where}, with ${inLanguage("IndexError", "SyntaxError")}: `),
        expect.stringMatching(/^choose returned \d+, but that cell already has an X\.$/),
        "choose returned 0, but that is not the lowest empty cell of its column.",
        "choose returned 99, but the cells go from 0 to 41.",
        "choose returned '4', but a cell is a whole number.",
        "choose returned nothing. Is a return missing?",
      ]);
      const { phase, match } = await storedState(server, /Watch at .*\/l\/(\w+)/.exec(output)[1]);
      expect(phase).toBe("matchOver");
      expect(output).toContain(`Match over: X ${match.score.X}, O ${match.score.O}, draws ${match.score.draws}`);
      expect(await refusals()).toBe(refusedBefore);
    });

    test("plays the computer at the classic game when it has no code", async ({ own }) => {
      const folder = await own(new PupilFolder(language, server));

      const { output } = await folder.start(server.url).ends();

      const state = await storedState(server, /\/l\/(\w+)/.exec(output)[1]);
      expect(state).toMatchObject({ phase: "matchOver", rules: { variant: "classic", opponent: "bot" } });
    });

    test("keeps a private key for each name, however the code is typed", async ({ own }) => {
      const { code } = await createRoom(server, LEAGUE);
      const halves = [code.slice(0, 4), code.slice(4)];
      const folder = await own(new PupilFolder(language, server));

      for (const words of [[halves.join("-").toLowerCase()], halves, [`127.0.0.1:${server.port}/r/${code}.`]]) {
        const bot = folder.start(...words, "Ada");
        await bot.prints("Joined as Ada.");
        await bot.kill();
      }
      await folder.start(halves.join(" "), "../Zoë").prints("Joined as ../Zoë.");

      expect((await storedRoom(server, code)).players.map(({ name }) => name).sort()).toEqual(["../Zoë", "Ada"]);
      const keys = join(folder.path, ".noughts-keys");
      const files = readdirSync(keys).filter((name) => name.startsWith(code));
      expect(files.map((name) => statSync(join(keys, name)).mode & 0o777)).toEqual([0o600, 0o600]);
      await outputOf(["git", "init"], { cwd: folder.path });
      const listed = await outputOf(["git", "status", "--short"], { cwd: folder.path });
      expect(listed).not.toContain(".noughts-keys");
    });

    test("stops with one sentence when trying again is pointless", async ({ own }) => {
      const room = await createRoom(server, LEAGUE);
      const organiser = await own(openRoomSocket(server, room));
      const folder = await own(new PupilFolder(language, server));
      const stops = async (words, sentence) =>
        expect(await folder.start(...words).ends()).toEqual({ status: 1, output: `${sentence}\n` });

      const removed = folder.start(room.code, "Ada");
      await removed.prints("Joined");
      const { players } = await organiser.sees("room", ({ players }) => players.length === 1);
      organiser.send({ type: "remove", player: players[0].id });
      expect((await removed.ends()).status).toBe(1);
      expect(removed.output).toContain("The bot can't play: the organiser has removed this player.");

      for (let count = 0; count < 32; count++) organiser.send(COMPUTER);
      await organiser.sees("room", ({ players }) => players.filter(({ bot }) => bot).length === 32);
      await stops([room.code, "Ben"], "The bot can't play: this room holds 32 players.");
      await stops(["NO-SUCH", "Ben"], `No room or lobby at ${server.url} has the code NO-SUCH.`);
      await stops([room.code], "Give the code and then your bot's name, such as: ABCD-1234 Ada");

      const other = await own(startOtherSite());
      await stops(
        ["--server", other.url, room.code, "Ben"],
        `No Noughts server answers at ${other.url}. Use the whole link, or name one with --server.`,
      );
    });
  });
}

/** A web server that is not Noughts. */
async function startOtherSite() {
  const site = createServer((_, response) => response.end("<h1>Welcome</h1>")).listen(0, "127.0.0.1");
  await once(site, "listening");
  return { url: `http://127.0.0.1:${site.address().port}`, dispose: () => site.close() };
}
