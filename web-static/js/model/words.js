// The words for a lobby's state, and a room's title, that more than one part shows.
/** @import { StartedLobby, Level, Mark, Pace, Position, Room, Rules, State, Variant } from "../core/types.js" */
import { dotted, duration, isolate, sentences, t, tOr } from "../core/i18n.js";
import { FIVE, FOUR, letterOf } from "../games/in-a-row.js";
import { boardOf, squareOf } from "../games/ultimate.js";
import { VARIANTS } from "../games/variants.js";
import { animalOf, botName, shownName } from "./names.js";
import { fadingMarkAt, isRemovedSeat, isSlow, otherMark } from "./rounds.js";

/**
 * @param {State} state
 * @param {Mark} mark
 */
export function seatName(state, mark) {
  const { name = "", bot } = state.seats[mark] ?? {};
  if (isRemovedSeat(state, mark)) return t("room.removed");
  return bot ? botName(name) : shownName(name);
}

/**
 * Whose face a seat has: an animal's, or a level's.
 * @param {State} state
 * @param {Mark} mark
 */
export function characterOf({ seats }, mark) {
  return seats[mark]?.bot ?? animalOf(seats[mark]?.name ?? "");
}

/**
 * Why a square with a mark on it can't be played.
 * @param {Variant} variant
 * @param {Position} position
 * @param {number} cell
 */
export function takenText(variant, position, cell) {
  const mark = fadingMarkAt(position, cell);
  return mark ? t("board.stillTaken", { mark }) : gameText(variant, "error.cell_taken");
}

/**
 * Such as "Centre", "Top left board, Centre", "Column 4, row 1" or "H8".
 * @param {Variant} variant
 * @param {number} cell
 */
export function squareName(variant, cell) {
  switch (variant) {
    case "ultimate":
      return t("board.square", { square: smallBoardName(boardOf(cell)), content: t(`square.${squareOf(cell)}`) });
    case "fourInARow":
      return t("fourInARow.square", FOUR.numbersOf(cell));
    case "fiveInARow":
      return letterOf(FIVE.numbersOf(cell).column) + FIVE.numbersOf(cell).row;
    default:
      return t(`square.${cell}`);
  }
}

/**
 * A move as the subject of one of the coach's sentences, such as "The centre" or "Column 4".
 * @param {Variant} variant
 * @param {number} cell
 */
export function placeName(variant, cell) {
  if (variant === "fourInARow") return t("fourInARow.place", FOUR.numbersOf(cell));
  if (variant === "fiveInARow") return t("fiveInARow.place", { square: squareName(variant, cell) });
  return t(`place.${cell}`);
}

/**
 * Translates, with the game's own words for this key if it has any.
 * @param {Variant} variant
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function gameText(variant, key, values) {
  return tOr(`${variant}.${key}`, key, values);
}

/** @param {number} index */
export function smallBoardName(index) {
  const name = t("ultimate.board", { where: t(`where.${index}`) });
  return name[0].toUpperCase() + name.slice(1);
}

/**
 * Where the next move must go.
 * @param {number[]} open the small boards that it may go in, which are none once the round is over
 */
export function nextBoardText(open) {
  if (open.length === 0) return "";
  return open.length > 1 ? t("say.anyBoard") : t("say.nextBoard", { where: t(`where.${open[0]}`) });
}

/**
 * The top level is unbeatable only in a game that is solved.
 * @param {Level} level
 * @param {Variant} variant
 */
export function levelName(level, variant) {
  return t(level === "unbeatable" && !VARIANTS[variant].isSolved ? "level.expert" : `level.${level}`);
}

/** @param {number} turnSeconds */
function clockLabel(turnSeconds) {
  return turnSeconds > 0 ? t("rules.clock", { time: duration(turnSeconds) }) : t("rules.noClock");
}

/** @param {Pace} pace */
function paceLabel(pace) {
  return t(`pace.${pace}`);
}

/**
 * The matches that two friends have won here, or nothing before the first has ended.
 * @param {State} state
 * @param {Mark} first whose wins come first
 * @param {{isBrief?: boolean}} [options] a brief one leaves out the level matches
 */
export function tallyText({ rules, tally }, first, { isBrief = false } = {}) {
  if (rules.opponent !== "friend" || tally.X + tally.O + tally.level === 0) return "";
  const won = t("tally.won", { score: `${tally[first]}–${tally[otherMark(first)]}` });
  return dotted(won, !isBrief && tally.level > 0 && t("tally.level", { n: tally.level }));
}

/**
 * Each rule that differs, as "Classic → Ultimate".
 * @param {Rules} before
 * @param {Rules} after
 */
export function ruleChanges(before, after) {
  /** @type {((rules: Rules) => string)[]} */
  const labels = [
    (rules) => t(`variant.${rules.variant}`),
    (rules) => matchLength(rules.bestOf),
    (rules) => paceLabel(rules.pace),
    (rules) => clockLabel(rules.turnSeconds),
    (rules) => t(rules.tiebreak ? "option.tiebreak" : "rules.noTiebreak"),
  ];
  const changed = labels.filter((label) => label(before) !== label(after));
  const changes = changed.map((label) => t("change.from", { from: label(before), to: label(after) }));
  // A line then breaks between two changes, and not within one.
  return changes.map((change) => change.replaceAll(" ", "\u00a0")).join("\u00a0· ");
}

/**
 * A code as people are shown it: K7QM-2XPA.
 * @param {string} code
 */
export function dashedCode(code) {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

/** @param {number} bestOf */
export function matchLength(bestOf) {
  if (bestOf === 0) return t("rules.open");
  if (bestOf === 1) return t("rules.single");
  return t("rules.bestOf", { n: bestOf });
}

/**
 * The length of the match, and each other rule that is not the usual one.
 * @param {Omit<Rules, "opponent" | "pace"> & {pace?: Pace}} rules
 */
export function ruleLabels(rules) {
  const labels = [matchLength(rules.bestOf)];
  if (rules.variant !== "classic") labels.push(t(`variant.${rules.variant}`));
  if (rules.pace === "slow") labels.push(paceLabel(rules.pace));
  if (rules.turnSeconds > 0) labels.push(clockLabel(rules.turnSeconds));
  if (rules.tiebreak) labels.push(t("option.tiebreak"));
  if (rules.chat === "reactions") labels.push(t("option.reactions"));
  return labels;
}

/** @param {StartedLobby} game */
export function roundLabel({ match, rules: { bestOf } }) {
  if (bestOf === 0) return t("score.round", { n: match.round });
  if (match.round > bestOf) return t("score.tiebreak");
  if (bestOf === 1) return t("rules.single");
  return t("score.roundOf", { n: match.round, total: bestOf });
}

/**
 * Whose turn it is, or how it ended.
 * @param {StartedLobby} game
 * @param {Mark | null} me
 * @param {Mark | null} [toMove] if a move that isn't confirmed yet has changed it
 */
export function statusText(game, me, toMove = game.round.toMove) {
  const { round, match } = game;
  if (!round.result) return turnText(game, me, toMove ?? round.opener);
  const outcome = outcomeText(game, me);
  const { winner, reason } = match.result?.reason === "abandoned" ? match.result : round.result;
  if (reason === "agreed" || reason === "limit") return sentences(t(`reason.${reason}`), match.result && outcome);
  if (!winner && reason === "abandoned") return t("status.calledOff");
  if (!winner || reason === "line") return outcome;

  const loser = otherMark(winner);
  if (isRemovedSeat(game, loser)) return sentences(t("reason.removed"), outcome);
  if (reason === "timeout") return sentences(timeoutText(game.rules), outcome);
  // In a slow game somebody who is only late loses in the same way as somebody who leaves.
  const cause = reason === "abandoned" && isSlow(game) && !game.seats[loser].left ? "forfeit" : reason;
  const key = loser === me ? `reason.${cause}.you` : `reason.${cause}`;
  // A stranger who never comes has no match at all, so one who loses it has left.
  const stayedAway = reason === "abandoned" && game.room && !hasMovedInMatch(game, loser);
  return sentences(t(stayedAway ? "reason.noShow" : key, { name: seatName(game, loser) }), outcome);
}

/**
 * Why a round was lost on time. With no clock, that happens only at a room's table.
 * @param {Pick<Rules, "turnSeconds">} rules
 */
export function timeoutText({ turnSeconds }) {
  return t(turnSeconds > 0 ? "reason.timeout" : "reason.idle");
}

/**
 * @param {StartedLobby} game
 * @param {Mark} mark
 */
function hasMovedInMatch({ round }, mark) {
  return round.number > 1 || round.moves.length > (round.opener === mark ? 0 : 1);
}

/**
 * @param {StartedLobby} game
 * @param {Mark | null} me
 * @param {Mark} mover
 */
function turnText(game, me, mover) {
  if (mover === me) return t("status.yourTurn");
  if (game.seats[mover].bot) return t("status.thinking");
  return t("status.turn", { name: seatName(game, mover) });
}

/**
 * Who won the match if that is over, and otherwise the round.
 * @param {StartedLobby} game
 * @param {Mark | null} me
 */
function outcomeText(game, me) {
  const scope = game.match.result ? "match" : "round";
  const winner = (game.match.result ?? game.round.result)?.winner;
  if (!winner) return t(`status.${scope}.drawn`);
  if (winner === me) return t(`status.${scope}.you`);
  return t(`status.${scope}.won`, { name: seatName(game, winner) });
}

/** @param {Pick<Room, "title" | "format">} room */
export function roomTitle({ title, format }) {
  return title ? isolate(title) : t(`format.${format}`);
}
