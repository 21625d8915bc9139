import { startCrowd } from "../system/support/crowd.js";
import { gather } from "../system/support/group.js";
import { until } from "../system/support/machine.js";
import { AwayGame } from "./away-game.js";
import { addAbsentPlayer, completeAndUndo, expectPlaceKept, PAUSE } from "./organising.js";

const THINK_MS = 100;
/** Each is a friend game and a bot game. */
const CROWDS = 4;
const VARIANTS = ["classic", "vanishing", "ultimate", "fourInARow", "fiveInARow"];
const PACES = ["live", "slow"];
const EVENTS = [
  { format: "arena", people: 3, bestOf: 1, variant: "fourInARow" },
  { format: "league", people: 4, bestOf: 1 },
  { format: "knockout", people: 3, bestOf: 3 },
  { format: "winnerStays", people: 2, bestOf: 1, variant: "vanishing" },
];
/** An event with no last match is stopped after this many faults. */
const FAULTS_IN_AN_EVENT = 10;
/** More than can have been on their way when a fault began. */
const NEW_TURNS = 3;
const RESUMES_WITHIN_MS = 30_000;
const AUDITS_AT_ONCE = 8;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const turnsOf = (group) => sum(group.books.ledgers.map(({ turn }) => turn));
const isFinished = (group) => group.room.phase === "finished";

/**
 * Friend games, bot games and a room of each format, in constant play. Games are replaced between faults, so that each
 * is audited while the server still keeps all of its rounds. Each fault also meets a push, and most a pause or a removal.
 */
export class Load {
  #nodes;
  /** Oldest first. */
  #crowds = [];
  /** By format, each `{ group, faults, removal }`. */
  #events = new Map();
  #past = { crowds: [], groups: [], awayGames: [], pauses: 0, restores: 0 };
  #crowdsMade = 0;
  #pushService;

  /** @param {import("./setups.js").Rig} rig */
  constructor({ nodes, pushService }) {
    this.#pushService = pushService;
    this.#nodes = [...nodes];
  }

  /** Starts whichever games are missing. */
  async fill() {
    const crowds = Array.from({ length: CROWDS - this.#crowds.length }, () => this.#addCrowd());
    const events = EVENTS.filter(({ format }) => !this.#events.has(format)).map((event) => this.#addEvent(event));
    await allDone([...crowds, ...events]);
  }

  /**
   * Starts a move that must be pushed, and the arena's pause or removal, without waiting for them.
   *
   * @returns {Promise<() => Promise<void>>} Completes them once the fault is over.
   */
  async startBesideFault() {
    const awayGame = await AwayGame.open(this.#nextNodes(), this.#pushService);
    this.#past.awayGames.push(awayGame);
    const { group, faults, removal } = this.#events.get("arena") ?? {};
    // An event that has been told to finish may do so at any moment.
    const isRunning = group?.organiser.isConnected && faults < FAULTS_IN_AN_EVENT;
    const interruption = isRunning && (faults % 2 === 0 ? PAUSE : removal);
    awayGame.startMove();
    if (interruption) group.organiser.send(interruption.command);
    return async () => {
      await awayGame.finishMove(RESUMES_WITHIN_MS);
      if (!interruption) return;
      await completeAndUndo(group, interruption);
      this.#past[interruption === PAUSE ? "pauses" : "restores"]++;
    };
  }

  /** After a fault: audits and replaces the oldest crowd, and the events that have finished. */
  async renew() {
    const retiring = [this.#retireCrowd()];
    for (const [format, event] of this.#events) {
      if (isFinished(event.group)) retiring.push(this.#retireEvent(format));
      else if (++event.faults >= FAULTS_IN_AN_EVENT) stopPairing(event.group);
    }
    await allDone(retiring);
    await this.fill();
  }

  /** Ends and audits every game. */
  async empty() {
    const crowds = [...this.#crowds].map(() => this.#retireCrowd());
    const events = [...this.#events].map(async ([format, { group }]) => {
      await group.reaches("its organiser", () => group.organiser.isConnected);
      stopPairing(group);
      await group.ends();
      await this.#retireEvent(format);
    });
    await allDone([...crowds, ...events]);
    for (const game of this.#past.awayGames) await game.isPushed();
  }

  /** Waits until everyone in a lobby has been shown new turns, and every event has moved on. */
  async resumes() {
    const events = this.#groups.map((group) => {
      const goal = turnsOf(group) + NEW_TURNS;
      return group.reaches("new turns", () => turnsOf(group) >= goal || isFinished(group), RESUMES_WITHIN_MS);
    });
    const crowds = this.#crowds.map((crowd) => crowd.plays({ turns: NEW_TURNS, withinMs: RESUMES_WITHIN_MS }));
    const waits = [...crowds, ...events];
    // A contradiction is reported first, since it can be why play is stuck.
    await Promise.allSettled(waits);
    const ledgers = this.#crowds.flatMap(ledgersOf);
    expectNone([...ledgers, ...this.#groups.map(({ books }) => books)].flatMap(({ faults }) => faults));
    await Promise.all(waits);
  }

  /** Does something, and waits until a player has been told `unavailable`. */
  async isRefusedAfter(action) {
    this.#players.forEach(({ errors }) => errors.clear());
    await action();
    await until(
      () => this.#players.some(({ errors }) => errors.has("unavailable")),
      () => "the fault has had no effect: no move was refused",
    );
  }

  /** Does something, and waits until a player has lost a socket. */
  async isDroppedBy(action) {
    const closes = () => sum(this.#players.map(({ closeCodes }) => closeCodes.length));
    const before = closes();
    await action();
    await until(
      () => closes() > before,
      () => "the fault has had no effect: no socket was closed",
    );
  }

  /**
   * Audits every past game once more, since a fault can also harm one that nobody has open.
   *
   * @returns {Promise<Record<string, number>>} How much was compared with the store.
   */
  async auditAll() {
    const { crowds, groups, awayGames, pauses, restores } = this.#past;
    const waiting = [...crowds, ...groups, ...awayGames];
    const auditOn = async () => {
      while (waiting.length > 0) await this.#audit(waiting.pop());
    };
    await allDone(Array.from({ length: AUDITS_AT_ONCE }, auditOn));

    const lobbies = [...crowds.flatMap(ledgersOf), ...awayGames.map(({ ledger }) => ledger)];
    const tables = groups.flatMap(({ books }) => books.ledgers);
    const checked = [...lobbies, ...tables].map((ledger) => ledger.checked);
    return {
      "friend and bot games": lobbies.length,
      rooms: groups.length,
      "matches in rooms": tables.length,
      "round results": sum(checked.map(({ results }) => results)),
      moves: sum(checked.map(({ moves }) => moves)),
      pushes: awayGames.length,
      pauses,
      "restored players": restores,
    };
  }

  dispose() {
    [...this.#crowds, ...this.#groups, ...this.#past.awayGames].forEach((game) => game.dispose());
  }

  get #players() {
    return this.#crowds.flatMap(({ players }) => players);
  }

  get #groups() {
    return [...this.#events.values()].map(({ group }) => group);
  }

  /** Gives the nodes with another one first each time. */
  #nextNodes() {
    this.#nodes.push(this.#nodes.shift());
    return [...this.#nodes];
  }

  async #addCrowd() {
    const number = this.#crowdsMade++;
    const rules = { variant: VARIANTS[number % VARIANTS.length], pace: PACES[number % PACES.length] };
    this.#crowds.push(await startCrowd(this.#nextNodes(), { lobbies: 2, thinkMs: THINK_MS, turns: 2, rules }));
  }

  async #addEvent({ format, people, bestOf, variant }) {
    const group = await gather(
      this.#nextNodes(),
      { format, rules: { bestOf, variant } },
      { people, bots: 1, thinkMs: THINK_MS },
    );
    const event = { group, faults: 0 };
    this.#events.set(format, event);
    if (format === "arena") event.removal = await addAbsentPlayer(this.#nodes[0], group);
    await group.start();
  }

  #retireCrowd() {
    const crowd = this.#crowds.shift();
    this.#past.crowds.push(crowd);
    return this.#audit(crowd);
  }

  async #retireEvent(format) {
    const { group, removal } = this.#events.get(format);
    this.#events.delete(format);
    group.dispose();
    this.#past.groups.push(group);
    if (removal) await expectPlaceKept(this.#nodes[0], group.code, removal);
    return this.#audit(group);
  }

  async #audit(game) {
    expectNone(await game.audit(this.#nextNodes()[0]));
  }
}

function ledgersOf(crowd) {
  return crowd.tables.map(({ ledger }) => ledger);
}

/** A fault may lose the command, which is harmless to repeat. */
function stopPairing({ organiser }) {
  if (organiser.isConnected) organiser.send({ type: "finish" });
}

function expectNone(faults) {
  if (faults.length > 0) throw new Error(faults.join("\n"));
}

/** Unlike `Promise.all`, it leaves nothing running when it fails. */
async function allDone(promises) {
  await Promise.allSettled(promises);
  await Promise.all(promises);
}
