// Adds finished rounds against the computer to this browser's record, each once.
/** @import { StartedLobby, Mark } from "../core/types.js" */
import { Watchable } from "../core/watchable.js";
import { addToRecord, setStreak } from "./record.js";
import { roundId } from "./rounds.js";
import { botLevel } from "./rule-changes.js";
import { savedGame, saveGame } from "./saved-games.js";

/** A round can end just after its player has gone home, where the record is shown. */
export const recordChanges = new Watchable();

/**
 * Needs no analysis, so a round counts even if the coach never gets to judge it.
 * @param {StartedLobby} game
 * @param {Mark | null} me
 */
export function recordRound(game, me) {
  const { code, round } = game;
  const level = botLevel(game);
  if (!round.result || !me || !level || round.given > 0 || savedGame(code).recorded === roundId(round)) return;
  const winner = round.result.winner;
  const decided = winner === me ? "won" : "lost";
  const streakBefore = addToRecord(level, round.variant, winner ? decided : "drawn");
  saveGame(code, { recorded: roundId(round), streakBefore });
  recordChanges.notify();
}

/**
 * @param {StartedLobby} game
 * @returns {number} the streak of perfect games, if this round has only now been added to it, and otherwise 0
 */
export function recordPerfectRound(game) {
  const level = botLevel(game);
  const { recorded, streakBefore } = savedGame(game.code);
  if (!level || recorded !== roundId(game.round) || streakBefore === undefined) return 0;
  saveGame(game.code, { streakBefore: undefined });
  setStreak(level, game.round.variant, streakBefore + 1);
  return streakBefore + 1;
}
