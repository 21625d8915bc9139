/** @import { StartedLobby, Level, Mark, Variant } from "../core/types.js" */
/** @import { Session } from "./session.js" */
import { VARIANTS } from "../games/variants.js";
import { LEVELS } from "./new-lobby.js";
import { recordOf } from "./record.js";
import { otherMark } from "./rounds.js";
import { botLevel, canChangeGame } from "./rule-changes.js";

const CONVINCING_WINS = 2;
const DULL_DRAWS = 3;

/**
 * A match that had a tiebreak has tried vanishing marks already.
 * @param {StartedLobby} game
 */
function deeperVariant({ match: { result, score }, round }) {
  const isLevel = result ? result.winner === null : score.X === score.O && score.draws >= DULL_DRAWS;
  return isLevel ? VARIANTS[round.variant].stepUp : null;
}

/**
 * The wins or losses may be this match's, or the last rounds against this level in any game.
 * @param {StartedLobby} game
 * @param {Mark} me
 * @param {Level} level
 */
function fairerLevel({ match, round, rules }, me, level) {
  const { winner } = match.result ?? round.result ?? {};
  if (!winner) return null;
  const step = winner === otherMark(me) ? -1 : 1;
  const inThisMatch = match.result ? match.score[winner] : 0;
  const inARow = step * (recordOf(level, rules.variant)?.run ?? 0);
  return Math.max(inThisMatch, inARow) >= CONVINCING_WINS ? LEVELS[LEVELS.indexOf(level) + step] : null;
}

/**
 * A game that would suit the players better than the one that they have just finished.
 * @param {Session} session
 * @returns {{variant: Variant} | {level: Level} | null}
 */
export function suggestedChange(session) {
  const { game, me } = session;
  if (!canChangeGame(session) || game.proposal || game.round.given > 0) return null;
  const current = botLevel(game);
  const level = me && current && fairerLevel(game, me, current);
  if (level) return { level };
  const variant = deeperVariant(game);
  return variant && { variant };
}
