/** @import { Mark, Round } from "../core/types.js" */
/** @import { Session } from "./session.js" */
import { codeOf, isTemporary } from "../core/errors.js";
import { finishedRounds } from "./finished-rounds.js";
import { isSlow, roundId } from "./rounds.js";

/** @typedef {Mark | "drawn" | "now" | "unknown"} RoundOutcome */

/** How each round of the match went. A state holds only its own round, so those that this tab missed are fetched. */
export class MatchProgress {
  /** @type {Map<string, Mark | "drawn">} */
  #outcomes = new Map();
  #fetchedDuring = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Takes in the session's current state. */
  update() {
    const { round } = this.#session.game;
    this.#remember(round);
    const hasGap = this.outcomes().slice(0, round.number).includes("unknown");
    const missedLast = isSlow(this.#session.game) && round.number > 1 && !this.previousOutcome();
    if ((hasGap || missedLast) && this.#fetchedDuring !== roundId(round)) this.#fetchMissed();
  }

  /**
   * One for each round that the match may have, and none in open-ended play.
   * @returns {RoundOutcome[]}
   */
  outcomes() {
    const { round, rules } = this.#session.game;
    if (rules.bestOf === 0) return [];
    const tiebreakPairs = Math.ceil(Math.max(0, round.number - rules.bestOf) / 2);
    return Array.from({ length: rules.bestOf + 2 * tiebreakPairs }, (_, index) => {
      const number = index + 1;
      const known = this.#outcomes.get(roundId({ match: round.match, number }));
      return known ?? (number === round.number ? "now" : "unknown");
    });
  }

  /** Of the round before this one in the match, once that is known. */
  previousOutcome() {
    const { match, number } = this.#session.game.round;
    return this.#outcomes.get(roundId({ match, number: number - 1 }));
  }

  /** @param {Round} round */
  #remember(round) {
    if (round.result) this.#outcomes.set(roundId(round), round.result.winner ?? "drawn");
  }

  async #fetchMissed() {
    const session = this.#session;
    this.#fetchedDuring = roundId(session.game.round);
    try {
      for (const round of await finishedRounds(session.code)) this.#remember(round);
      session.notify();
    } catch (error) {
      if (isTemporary(codeOf(error))) this.#fetchedDuring = "";
    }
  }
}
