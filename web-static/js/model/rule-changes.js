// Changing the game between matches.
/** @import { GameChoices, Pace, RuleChanges, State } from "../core/types.js" */
/** @import { Session } from "./session.js" */
import { t } from "../core/i18n.js";
import { canHaveTiebreak } from "./new-lobby.js";
import { hasOpponentGone, sendInTurn } from "./turn-commands.js";

/** @typedef {GameChoices & {pace: Pace}} LobbyChoices */

/** @param {State} state */
export function botLevel({ seats }) {
  return seats.X?.bot ?? seats.O?.bot ?? null;
}

/** @param {Session} session */
export function canChangeGame(session) {
  const { phase, rules, room } = session.game;
  return (
    session.isSeated &&
    !room &&
    !hasOpponentGone(session) &&
    phase !== "playing" &&
    (phase !== "roundOver" || rules.bestOf === 0)
  );
}

/**
 * Without a bot the level is not shown, and so never changes.
 * @param {State} state
 * @returns {LobbyChoices}
 */
export function currentChoices(state) {
  const { variant, bestOf, turnSeconds, tiebreak, pace } = state.rules;
  return { variant, bestOf, turnSeconds, tiebreak, pace, level: botLevel(state) ?? "medium" };
}

/**
 * The choices that differ from the lobby's own.
 * @param {State} state
 * @param {LobbyChoices} chosen
 * @returns {RuleChanges}
 */
export function changesFrom(state, chosen) {
  const current = new Map(Object.entries(currentChoices(state)));
  const turnSeconds = chosen.pace === "slow" ? 0 : chosen.turnSeconds;
  const wanted = { ...chosen, turnSeconds, tiebreak: chosen.tiebreak && canHaveTiebreak(chosen) };
  return Object.fromEntries(Object.entries(wanted).filter(([name, value]) => value !== current.get(name)));
}

/**
 * Changes the game, or with a friend proposes to.
 * @param {Session} session
 * @param {RuleChanges} rules
 */
export function changeGame(session, rules) {
  const { turn } = session;
  /** @param {object} actual */
  const holdIn = (actual) => Object.entries(rules).every(([name, value]) => Reflect.get(actual, name) === value);
  function tookEffect() {
    const { game, me } = session;
    const isProposed = game.proposal?.by === me && session.turn !== turn && holdIn(game.proposal.rules);
    return isProposed || holdIn(currentChoices(game));
  }
  sendInTurn(session, { type: "changeRules", turn, rules }, tookEffect, t("change.tooLate"));
}

/** @param {Session} session */
export function agreeToProposal(session) {
  const { turn, game } = session;
  const proposed = JSON.stringify(game.proposal?.rules);
  const tookEffect = () => session.game.phase === "playing" && JSON.stringify(session.game.rules) === proposed;
  sendInTurn(session, { type: "agreeRules", turn }, tookEffect);
}

/**
 * Declines the friend's proposal, or withdraws one's own.
 * @param {Session} session
 */
export function dropProposal(session) {
  const { turn } = session;
  sendInTurn(session, { type: "declineRules", turn }, () => session.turn === turn && !session.game.proposal);
}
