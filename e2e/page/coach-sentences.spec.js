// Holds every sentence that the coach can say to the position that it is said of.
import { hintKey, remarkKeys, verdictKeys } from "../../web-static/js/model/coaching.js";
import { betterMove, judge } from "../../web-static/js/model/mistakes.js";
import { catalogue } from "../support/catalogues.js";
import { expect, test } from "../support/fixtures.js";
import { DRAW, LOSS, PlainPosition, WIN } from "../support/plain-rules.js";
import { seeded } from "../support/play.js";

/** Those that a whole round without help can't get, parts of sentences, and Ultimate's. Other tests cover them. */
const ELSEWHERE = /^(coach\.(move|helped|retried|unfinished|streak)|hint\.(estimate|certain))/;
const RULES = { opponent: "bot" };
const SEATS = { X: { bot: "unbeatable" }, O: { bot: "unbeatable" } };
const isCorner = (cell) => [0, 2, 6, 8].includes(cell);
const isSound = ({ before, cell }) => before.worth(cell) === before.value && before.value !== LOSS;
const missesWin = ({ before, cell }) => before.canWin && !before.winsAt(cell);
const missesBlock = ({ before, cell }) =>
  !before.canWin && before.movesLeft > 1 && before.threats.length > 0 && !before.threats.includes(cell);
const isSlip = ({ slip }) => slip;
const throwsAway = ({ before, cell }) => before.value !== LOSS && before.worth(cell) === LOSS;

/** Each is given the position before a move, the cell, the better cell, and whether its player was forked later. */
const OF_A_MOVE = {
  win: ({ before, cell }) => before.winsAt(cell),
  block: ({ before, cell }) => before.threats.includes(cell) && !before.canWin,
  fork: ({ before, cell }) => before.after(cell).isForked,
  blocked_fork: (move) => isSound(move) && move.before.passed().canFork && !move.before.after(move.cell).canFork,
  centre: (move) => isSound(move) && move.cell === 4,
  corner: (move) => isSound(move) && isCorner(move.cell),
  trap: ({ before, cell }) => before.worth(cell) === WIN,
  safe: ({ before, cell }) => before.value === DRAW && before.worth(cell) === DRAW,
  lost: ({ before }) => before.value === LOSS,
  missed_win: missesWin,
  missed_block: missesBlock,
  missed_fork: ({ before, cell }) => before.canFork && before.worth(cell) < WIN,
  missed_trap: ({ before, cell }) => before.value === WIN && before.worth(cell) < WIN,
  allowed_fork: (move) => throwsAway(move) && move.forkCame,
  allowed_win: throwsAway,
  allowed_trap: throwsAway,
  "better.win": ({ before, cell, better }) => before.worth(better) === WIN && before.worth(cell) < WIN,
  "better.draw": ({ before, cell, better }) => before.worth(better) === DRAW && before.worth(cell) === LOSS,
  "better.line": ({ before, better }) => before.winsAt(better),
  "better.block": ({ before, better }) => before.threats.includes(better),
};

/** Each is given the viewer's own moves, all moves, and whether the viewer lost or drew. */
const OF_A_ROUND = {
  perfect: ({ own, hasLost }) => !hasLost && !own.some(isSlip),
  "perfect.you": ({ own, hasLost }) => !hasLost && !own.some(isSlip),
  flawless: ({ all }) => !all.some(isSlip),
  held: ({ isDrawn }) => isDrawn,
  doomed: ({ own, hasLost }) => hasLost && !own.some(isSlip) && own.every(({ before }) => before.value !== DRAW),
};

/** The engine that the page runs, as a function from a line of play to its analysis. */
async function loadEngine(server) {
  const [assets] = /assets\/\w+/.exec(await (await fetch(server.url)).text());
  const worker = {};
  let answer;
  const script = await (await fetch(`${server.url}${assets}/js/engine.js`)).text();
  new Function("self", "postMessage", script)(worker, (message) => (answer = message));
  return (variant, moves) => {
    worker.onmessage({ data: { name: "analyse", args: [{ variant, opener: "X", moves }] } });
    return answer;
  };
}

class Checker {
  said = new Set();
  untrue = [];
  rounds = 0;
  /** For each position, the moves that have been checked there. */
  checked = new Map();

  check(key, facts, cells) {
    const name = key.slice(key.indexOf(".") + 1);
    this.said.add(key);
    if (!(OF_A_MOVE[name] ?? OF_A_ROUND[name])(facts)) this.fail(key, cells);
  }

  fail(what, cells) {
    if (this.untrue.length < 10) this.untrue.push(`${what} in ${cells}`);
  }

  /** `path` has the position before each move and after the last. */
  round(cells, path, analysis) {
    this.rounds++;
    const moves = cells.map((_, index) => this.move(index, cells, path, analysis));
    for (const me of ["X", "O", null]) this.verdict(me, cells, moves, analysis);
  }

  /** Checks the hint before a move and the review's remarks on it, once for each way that they can come out. */
  move(index, cells, path, analysis) {
    const [before, cell] = [path[index], cells[index]];
    if (!this.checked.has(before)) {
      this.checked.set(before, new Map());
      const { next } = analysis.positions[index];
      this.check(hintKey(next), { before, cell: next.hint.cell }, cells);
    }
    const forkCame = path.some((later, step) => step > index && (step - index) % 2 === 0 && later.threats.length > 1);
    const keys = remarkKeys(analysis, index);
    const id = `${cell} ${forkCame} ${keys}`;
    const known = this.checked.get(before);
    if (known.has(id)) return known.get(id);

    const move = { before, cell, forkCame, better: betterMove(analysis, index).cell };
    move.slip = before.worth(cell) < before.value || missesWin(move) || missesBlock(move);
    for (const key of keys) this.check(key, move, cells);
    const warns = keys.some((key) => /missed|allowed|lost/.test(key));
    if (before.after(cell).canWin && !warns) this.fail("no warning of a loss at once", cells);
    known.set(id, move);
    return move;
  }

  verdict(me, cells, all, analysis) {
    const round = { moves: cells, given: 0, takeBacks: 0, result: analysis.positions.at(-1).result };
    const verdict = judge(round, analysis, { me, hinted: false });
    const { winner } = round.result;
    // On one device a lost round is judged from the loser's side.
    const side = me ?? { X: "O", O: "X" }[winner];
    const own = all.filter((_, index) => !side || side === "XO"[index % 2]);
    const facts = { own, all, hasLost: winner !== null && winner !== me, isDrawn: !winner };
    for (const key of verdictKeys({ round, rules: RULES, seats: SEATS }, me, analysis, verdict)) {
      this.check(key, key.slice("coach.".length) in OF_A_ROUND ? facts : all[verdict.mistake], cells);
    }

    const last = all.at(-2);
    const lostByMissedBlock = facts.hasLost && last.before.threats.join() === String(cells.at(-1)) && last.slip;
    const isNamed = verdict.mistake === cells.length - 2;
    if (lostByMissedBlock && !last.before.canWin && !isNamed) this.fail("no word of the missed block", cells);
  }
}

/** A move's judgement depends only on its position, so the engine is asked only about games with a new one. */
function checkAllClassicGames(checker, analyse) {
  const [judged, described] = [new Map(), new Map()];

  function analysisOf(cells, path) {
    if (cells.some((cell, index) => !judged.get(path[index])?.[cell])) {
      const { moves, positions } = analyse("classic", cells);
      moves.forEach((move, index) => judged.set(path[index], { ...judged.get(path[index]), [move.cell]: move }));
      positions.forEach((position, index) => described.set(path[index], position));
    }
    const moves = cells.map((cell, index) => judged.get(path[index])[cell]);
    return { variant: "classic", moves, positions: path.map((position) => described.get(position)) };
  }

  function walk(cells, path) {
    const position = path.at(-1);
    if (position.legal.length === 0) checker.round(cells, path, analysisOf(cells, path));
    for (const cell of position.legal) walk([...cells, cell], [...path, position.after(cell)]);
  }

  walk([], [PlainPosition.start("classic")]);
}

/** Most moves are sound, so that long and flawless rounds come up too. */
function checkVanishingGames(checker, analyse, count) {
  const random = seeded(24);
  const start = PlainPosition.start("vanishing");
  for (let game = 0; game < count; game++) {
    const [cells, path] = [[], [start]];
    const slipsInTen = random(6);
    for (let position = start; position.legal.length > 0; position = path.at(-1)) {
      const sound = position.legal.filter((cell) => position.worth(cell) === position.value);
      const choices = random(10) < slipsInTen ? position.legal : sound;
      cells.push(choices[random(choices.length)]);
      path.push(position.after(cells.at(-1)));
    }
    checker.round(cells, path, { ...analyse("vanishing", cells), variant: "vanishing" });
  }
}

test("every sentence is true, over all classic games and 1,000 seeded vanishing ones", async ({ server }) => {
  const analyse = await loadEngine(server);
  const checker = new Checker();
  checkAllClassicGames(checker, analyse);
  expect(checker.rounds).toBe(255_168);
  checkVanishingGames(checker, analyse, 1000);

  expect(checker.untrue).toEqual([]);
  const sentences = Object.keys(catalogue("en")).filter(
    (key) => /^(coach|hint|why)\./.test(key) && !ELSEWHERE.test(key),
  );
  expect(sentences.filter((key) => !checker.said.has(key))).toEqual([]);
});
