/** @import { Mark, State } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
import { sentences, t } from "../../core/i18n.js";
import { markOfMove, otherMark } from "../../model/rounds.js";
import { seatName } from "../../model/words.js";
import { playCue } from "../../ui/cues.js";
import { announce, toast } from "../../ui/notices.js";
import { describeTurn } from "./describe.js";
import { clearTabAlert, setTabAlert } from "./tab-alert.js";

/**
 * Turns each change into words, sound, and the tab's title and icon, once.
 * @param {Session} session
 * @param {() => void} onMatchWon
 * @param {AbortSignal} signal
 */
export function narrate(session, onMatchWon, signal) {
  /** @type {State | null} */
  let lastState = null;
  let opponentWasOffline = false;
  /** That the friend has joined, until the next turn. */
  let arrival = "";

  /** @param {State | null} previous */
  function tellNewTurn(previous) {
    const { game, me } = session;
    const friendArrived = previous?.phase === "waiting" && me === game.host && game.rules.opponent === "friend";
    arrival = friendArrived ? t("say.joined", { name: seatName(game, otherMark(game.host)) }) : "";
    announce(sentences(arrival, describeTurn(game, previous, me)));
    if (friendArrived) {
      playCue("joined");
    } else if (previous?.round) {
      playTurnCue(session);
      if (hasWon(session) && game.match.result && !previous.match.result) onMatchWon();
    }
  }

  /** @param {Mark} opponent */
  function tellPresence(opponent) {
    const isOffline = session.isOffline(opponent);
    if (session.connection !== "open" || isOffline === opponentWasOffline) return;
    opponentWasOffline = isOffline;
    announce(t(isOffline ? "say.offline" : "say.online", { name: seatName(session.game, opponent) }));
  }

  session.watch(() => {
    const { state, me, mover } = session;
    const previous = lastState;
    lastState = state;
    if (!state?.round) return;
    if (state.turn !== previous?.turn) tellNewTurn(previous);
    else if (me) tellAnswers(state, previous, me);
    if (me) tellPresence(otherMark(me));
    setTabAlert(me && mover ? t("status.yourTurn") : arrival);
  }, signal);
  signal.addEventListener("abort", clearTabAlert);
}

/**
 * What the opponent did without changing the turn: got ready, or declined an offer.
 * @param {State} state
 * @param {State} previous
 * @param {Mark} me
 */
function tellAnswers(state, previous, me) {
  const opponent = otherMark(me);
  const name = seatName(state, opponent);
  if (state.seats[opponent]?.ready && !previous.seats[opponent]?.ready) announce(t("say.ready", { name }));
  for (const { by, what } of state.declined.slice(previous.declined.length)) {
    if (by === me) toast(t(`offer.${what}.declined`, { name }));
  }
}

/** @param {Session} session */
function hasWon({ game, marks }) {
  const result = game.match.result ?? game.round.result;
  return marks.some((mark) => mark === result?.winner);
}

/** @param {Session} session */
function playTurnCue(session) {
  const { round, match } = session.game;
  const result = match.result ?? round.result;
  if (!result) {
    const tune = round.moves.length === 0 ? "start" : markOfMove(round, round.moves.length - 1);
    playCue(tune, { vibrate: session.mover !== null });
  } else if (hasWon(session)) {
    playCue("won");
  } else {
    playCue(result.winner && session.isSeated ? "lost" : "drawn");
  }
}
