// Looks through the latest matches for mistakes that a class can talk over.
/** @import { JudgedRound, MoveSequence } from "../../core/types.js" */
/** @import { PlayedMatch, RoomEvent } from "./records.js" */
/** @import { RoomSession } from "./room-session.js" */
import { VARIANTS } from "../../games/variants.js";
import { analyse, replay } from "../analysis.js";
import { engine } from "../engine.js";
import { gameFiles } from "../game-files.js";
import { isMistake, threatsBefore } from "../mistakes.js";
import { markOfMove, MARKS } from "../rounds.js";
import { answerTo, winningCell } from "./moment-answer.js";
import { fetchEvents, fetchMatches, fetchPlayedRounds, isWalkover, participantsOf, presentEvent } from "./records.js";

/** The clearest lesson comes first. */
const KINDS = /** @type {const} */ (["missedWin", "missedBlock", "allowedFork", "losingMove"]);
/** Each match costs a few requests, and a whole school may share one address's allowance. */
const MOST_MATCHES = 24;
/** How many matches are compared before one moment is picked. A larger game takes a search, so there it is one. */
const MATCHES_AT_ONCE = 6;
/** In Ultimate, the percentage points of their chances that a player's move must have cost. */
const LEAST_SWING = 15;

/** @typedef {(typeof KINDS)[number]} Kind */
/** @typedef {{index: number, kind: Kind}} Slip */
/** @typedef {{moment: MoveSequence, kind: Kind}} Candidate */

/** @param {MoveSequence} moment */
export function momentId({ variant, opener, moves }) {
  return [variant, opener, ...moves].join();
}

/**
 * @param {JudgedRound} analysis
 * @param {number} index
 * @returns {Kind | null}
 */
function kindOfSlip(analysis, index) {
  const move = analysis.moves[index];
  if (!isMistake(move)) return null;
  if (move.note === "missed_win") return "missedWin";
  // Against two threats the class could find no answer.
  if (move.note === "missed_block") return threatsBefore(analysis, index).length === 1 ? "missedBlock" : null;
  if (move.note === "allowed_fork") return "allowedFork";
  // On a larger board, only a computer could see why such a move loses.
  return move.after === "loss" && VARIANTS[analysis.variant].hasNineSquares ? "losingMove" : null;
}

/**
 * @param {MoveSequence} sequence
 * @returns {Promise<Slip[]>}
 */
async function coachedSlips(sequence) {
  const analysis = await analyse(sequence);
  return sequence.moves.flatMap((_, index) => {
    const kind = kindOfSlip(analysis, index);
    return kind ? [{ index, kind }] : [];
  });
}

/**
 * The missed wins in a round of Ultimate, or failing that each side's most costly move.
 * @param {MoveSequence} sequence
 * @returns {Promise<Slip[]>}
 */
async function estimatedSlips(sequence) {
  const { positions } = await replay(sequence);
  const indexes = [...sequence.moves.keys()];
  const couldWin = indexes.filter((index) => winningCell(positions[index], markOfMove(sequence, index)) !== undefined);
  const missed = couldWin.filter((index) => !positions[index + 1].result?.winner);
  if (missed.length > 0) return missed.map((index) => ({ index, kind: "missedWin" }));

  const { chancesOfX } = await gameFiles.load();
  const chances = chancesOfX(sequence, positions, (await engine.estimate(sequence)).estimates);
  return MARKS.flatMap((mark) => {
    const cost = (/** @type {number} */ index) => (chances[index] - chances[index + 1]) * (mark === "X" ? 1 : -1);
    const costly = indexes.filter((index) => markOfMove(sequence, index) === mark && cost(index) >= LEAST_SWING);
    const worst = costly.sort((first, second) => cost(second) - cost(first)).slice(0, 1);
    return worst.map((index) => /** @type {Slip} */ ({ index, kind: "losingMove" }));
  });
}

/**
 * @param {PlayedMatch} match
 * @param {Set<string>} pupils whose mistakes count
 */
async function candidatesIn(match, pupils) {
  /** @type {Candidate[]} */
  const found = [];
  for (const { variant, opener, moves } of (await fetchPlayedRounds(match)) ?? []) {
    const sequence = { variant, opener, moves };
    const slips = await (VARIANTS[variant].judgedBy === "estimates" ? estimatedSlips : coachedSlips)(sequence);
    for (const { index, kind } of slips.filter((slip) => pupils.has(match[markOfMove(sequence, slip.index)]))) {
      found.push({ moment: { variant, opener, moves: moves.slice(0, index + 1) }, kind });
    }
  }
  return found;
}

/**
 * The present event, or until somebody has played in that, the last one in which somebody did.
 * @param {RoomSession} session
 * @returns {Promise<RoomEvent | undefined>}
 */
async function latestPlayedEvent(session) {
  const wasPlayed = (/** @type {RoomEvent} */ event) => participantsOf(event).length > 0;
  const present = presentEvent(session);
  return wasPlayed(present) ? present : (await fetchEvents(session)).filter(wasPlayed).pop();
}

/** Gives one moment after another, and reads no more matches than it needs for the next. */
export class MomentFinder {
  /** @type {Candidate[]} */
  #unshown = [];
  /** @type {Candidate[]} */
  #shown = [];
  /** @type {Set<string>} */
  #readTables = new Set();
  /** @type {number | undefined} */
  #event;
  #session;

  /** @param {RoomSession} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * A moment other than the one on the big screen. After the last new one, it starts again from the first.
   * @returns {Promise<MoveSequence | null>}
   */
  async next() {
    const event = await latestPlayedEvent(this.#session);
    if (!event) return null;
    if (event.event !== this.#event) [this.#event, this.#unshown, this.#shown] = [event.event, [], []];
    const chosen = (await this.#findNew(event)) ?? this.#shown.find((each) => !this.#isOnScreen(each));
    if (!chosen) return null;
    this.#shown = [...this.#shown.filter((each) => each !== chosen), chosen];
    return chosen.moment;
  }

  /** @param {RoomEvent} event */
  async #findNew({ event, players, rules }) {
    const pupils = new Set(players.filter(({ bot }) => !bot).map(({ id }) => id));
    const unread = (await fetchMatches(this.#session.code, event))
      .filter((match) => !isWalkover(match) && (pupils.has(match.X) || pupils.has(match.O)))
      .slice(0, MOST_MATCHES)
      .filter(({ table }) => !this.#readTables.has(table));
    for (;;) {
      const best = await this.#takeBest();
      if (best || unread.length === 0) return best;
      const batch = unread.splice(0, VARIANTS[rules.variant].isSolved ? MATCHES_AT_ONCE : 1);
      this.#unshown.push(...(await Promise.all(batch.map((match) => candidatesIn(match, pupils)))).flat());
      for (const { table } of batch) this.#readTables.add(table);
    }
  }

  /** The kind that has been shown least comes first, so that one tap after another brings variety. */
  async #takeBest() {
    const timesShown = (/** @type {Candidate} */ { kind }) => this.#shown.filter((each) => each.kind === kind).length;
    this.#unshown.sort((a, b) => timesShown(a) - timesShown(b) || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
    for (let best = this.#unshown.shift(); best; best = this.#unshown.shift()) {
      const id = momentId(best.moment);
      if (this.#isOnScreen(best) || this.#shown.some(({ moment }) => momentId(moment) === id)) continue;
      // The big screen sees no later moves, and without them a search may not find the same mistake.
      if ((await answerTo(best.moment)).better.length > 0) return best;
    }
    return null;
  }

  /** @param {Candidate} candidate */
  #isOnScreen({ moment }) {
    const shown = this.#session.room.moment;
    return Boolean(shown && momentId(shown) === momentId(moment));
  }
}
