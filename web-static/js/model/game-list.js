/** @import { StartedLobby, Mark, State } from "../core/types.js" */
import { codeOf } from "../core/errors.js";
import { every, isTabHidden, onWake } from "../core/lifetime.js";
import { isNotifying } from "../core/notifications.js";
import { site } from "../core/site.js";
import { fetchState } from "./api.js";
import { copyOf, isOnDevice } from "./device/copies.js";
import { recordRound } from "./recording.js";
import { otherMark, owesMove } from "./rounds.js";
import { amendGame, forgetGame, seatedGames } from "./saved-games.js";

/**
 * @typedef {object} ListedGame
 * @property {State} state
 * @property {Mark} mark this browser's seat
 * @property {number} visited
 * @property {boolean} needsYou whether a friend is waiting for this browser's player
 */

const MOST_FRIEND_GAMES = 100;
const MOST_OTHER_GAMES = 20;
/** Older ones have mostly expired, and asking for many of those looks to the server like guessing codes. */
const FOLLOWED_MS = site.retentionDays * 24 * 3600_000;
const POLL_MS = 4000;
const MOST_IN_A_POLL = 8;

/**
 * @param {State} state
 * @param {Mark} mark
 */
function needs(state, mark) {
  const { rules, round, seats, offer, proposal, phase, strangers } = state;
  // A stranger who asked for a rematch will not have stayed for it.
  if (rules.opponent !== "friend" || !round || (strangers && phase === "matchOver")) return false;
  const friend = otherMark(mark);
  return owesMove(state, mark) || (offer ?? proposal)?.by === friend || Boolean(seats[friend]?.ready);
}

/** @param {ListedGame} game */
function urgencyOf({ state, mark, needsYou }) {
  if (!needsYou) return 0;
  return owesMove(state, mark) ? 2 : 1;
}

/** Only a friend can be waiting, so games with friends are followed much further back than the server's others. */
function followedGames() {
  const seated = seatedGames();
  const onDevice = seated.filter(({ code }) => isOnDevice(code));
  const onServer = seated.filter((game) => !onDevice.includes(game) && Date.now() - game.visited < FOLLOWED_MS);
  const withFriends = onServer.filter(({ opponent = "friend" }) => opponent === "friend");
  const others = onServer.filter((game) => !withFriends.includes(game));
  return [...withFriends.slice(0, MOST_FRIEND_GAMES), ...others.slice(0, MOST_OTHER_GAMES), ...onDevice];
}

/** This browser's games, kept current while the tab is in view or may notify. */
export class GameList {
  /**
   * In the order in which they were last asked for.
   * @type {Map<string, State | null>}
   */
  #states = new Map();
  #isPolling = false;
  #onChange;

  /**
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(onChange, signal) {
    this.#onChange = () => signal.aborted || onChange();
    every(POLL_MS, () => this.#poll(), signal);
    onWake(() => this.#fetchAll(), signal);
    this.#fetchAll();
  }

  /**
   * Those in which a friend waits for a move, then for an answer, and then the last visited.
   * @returns {ListedGame[]}
   */
  games() {
    const games = followedGames().flatMap(({ code, mark, visited }) => {
      const state = (!isOnDevice(code) && this.#states.get(code)) || copyOf(code)?.state;
      return state ? [{ state, mark, visited, needsYou: needs(state, mark) }] : [];
    });
    return games.sort((a, b) => urgencyOf(b) - urgencyOf(a) || b.visited - a.visited);
  }

  /**
   * @param {string} code
   * @param {boolean} removed
   */
  setRemoved(code, removed) {
    amendGame(code, { removed });
    this.#onChange();
  }

  async #fetchAll() {
    await Promise.all(followedGames().map((game) => this.#fetch(game)));
    this.#onChange();
  }

  /** Takes the games in turn, so that a long list costs the server no more than a short one. */
  async #poll() {
    if (this.#isPolling || (isTabHidden() && !isNotifying())) return;
    const lastAsked = [...this.#states.keys()];
    const due = followedGames()
      .filter(({ code, opponent }) => opponent === "friend" || !(this.#states.get(code) ?? copyOf(code)))
      .sort((first, second) => lastAsked.indexOf(first.code) - lastAsked.indexOf(second.code));
    this.#isPolling = true;
    await Promise.all(due.slice(0, MOST_IN_A_POLL).map((game) => this.#fetch(game)));
    this.#isPolling = false;
    this.#onChange();
  }

  /** @param {{code: string, mark: Mark, opponent?: string}} game earlier pages saved no opponent */
  async #fetch({ code, mark, opponent }) {
    if (isOnDevice(code)) return;
    let state = null;
    try {
      state = await fetchState(code);
      if (!opponent) amendGame(code, { opponent: state.rules.opponent });
      // The computer may have ended a round after its tab was closed.
      if (state.round) recordRound(/** @type {StartedLobby} */ (state), mark);
    } catch (error) {
      if (codeOf(error) === "lobby_not_found" && !isOnDevice(code)) forgetGame(code);
    }
    const known = this.#states.get(code) ?? null;
    this.#states.delete(code);
    this.#states.set(code, state ?? known);
  }
}
