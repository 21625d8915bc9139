/** @import { Mark, State } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
import { sentences, t } from "../../core/i18n.js";
import { notifyIfHidden } from "../../core/notifications.js";
import { hasFilesOf } from "../../model/game-files.js";
import { isArranged, markOfMove, otherMark, positionKey, wasTakenBack } from "../../model/rounds.js";
import { seatName } from "../../model/words.js";
import { playCue } from "../../ui/cues.js";
import { announce, clearToast, toast } from "../../ui/notices.js";
import { setTabAlert } from "../../ui/tab-alert.js";
import { describeTurn } from "./describe.js";

/**
 * Turns each change into words, sound, a notification, and the tab's title and icon, once.
 * @param {Session} session
 * @param {(winner: Mark, what: "round" | "match") => void} celebrate
 * @param {AbortSignal} signal
 */
export function narrate(session, celebrate, signal) {
  /** @type {State | null} */
  let lastState = null;
  let opponentWasOffline = false;
  let hasSeenOpponent = false;
  /** That the friend has joined, until the next turn. */
  let arrival = "";
  /** The message that an offer was declined, for as long as it is true. */
  let refusal = "";

  /** @param {State | null} previous */
  function tellNewTurn(previous) {
    const { game, me } = session;
    const friendArrived = previous?.phase === "waiting" && me === game.host && game.rules.opponent === "friend";
    arrival = friendArrived ? t("say.joined", { name: seatName(game, otherMark(game.host)) }) : "";
    const opponent = !previous && me && isArranged(game) && t("say.opponent", { name: seatName(game, otherMark(me)) });
    announce(sentences(arrival, opponent, describeTurn(game, previous, me)));
    if (friendArrived) {
      playCue("joined");
    } else if (previous?.round) {
      playTurnCue(session);
      const winner = (game.match.result ?? game.round.result)?.winner;
      if (winner && hasWon(session)) celebrate(winner, game.match.result ? "match" : "round");
    }
    if (previous && game.rules.opponent === "friend" && (arrival || session.mover)) {
      notifyIfHidden(sentences(arrival, session.mover && t("status.yourTurn")), game.code);
    }
  }

  /** @param {Mark} opponent */
  function tellPresence(opponent) {
    const isOffline = session.isMissing(opponent);
    if (session.connection !== "open" || session.game.seats[opponent].left) return;
    hasSeenOpponent ||= !isOffline;
    // Whoever is still on their way to a table has not gone offline.
    if (isOffline === opponentWasOffline || (isArranged(session.game) && !hasSeenOpponent)) return;
    opponentWasOffline = isOffline;
    announce(t(isOffline ? "say.offline" : "say.online", { name: seatName(session.game, opponent) }));
  }

  /**
   * @param {State} previous
   * @param {Mark} me
   */
  function tellRefusal(previous, me) {
    const { game } = session;
    const declined = game.declined.slice(previous.declined.length).find(({ by }) => by === me);
    if (!declined) return;
    refusal = t(`offer.${declined.what}.declined`, { name: seatName(game, otherMark(me)) });
    toast(refusal);
  }

  function withdrawRefusal() {
    if (refusal) clearToast(refusal);
    refusal = "";
  }

  session.watch(() => {
    const { state, me, mover } = session;
    if (state?.round && !hasFilesOf(state.rules.variant)) return;
    if (session.isPaused) return setTabAlert("");
    const previous = lastState;
    lastState = state;
    if (!state?.round) return;
    const isNewTurn = state.turn !== previous?.turn;
    if (state.offer || state.round.result || wasTakenBack(state.round, previous)) withdrawRefusal();
    if (me && previous && !isNewTurn) tellRefusal(previous, me);
    if (isNewTurn) clearToast(t("change.dropped"));
    if (positionKey(state) !== positionKey(previous)) tellNewTurn(previous);
    else if (me && previous) tellAnswers(state, previous, me);
    if (me) tellPresence(otherMark(me));
    setTabAlert(me && mover ? t("status.yourTurn") : arrival);
  }, signal);
  signal.addEventListener("abort", () => setTabAlert(""));
  signal.addEventListener("abort", withdrawRefusal);
}

/**
 * What the opponent did away from the board: got ready, made or dropped a proposal, or left.
 * @param {State} state
 * @param {State} previous
 * @param {Mark} me
 */
function tellAnswers(state, previous, me) {
  const opponent = otherMark(me);
  const name = seatName(state, opponent);
  if (state.seats[opponent]?.ready && !previous.seats[opponent]?.ready) {
    announce(t("say.ready", { name }));
    notifyIfHidden(t("say.ready", { name }), state.code);
  }
  if (state.seats[opponent]?.left && !previous.seats[opponent]?.left) announce(t("reason.abandoned", { name }));
  else if (previous.proposal && !state.proposal) toast(t("change.dropped"));
  if (state.proposal?.by === opponent && state.turn !== previous.turn) {
    notifyIfHidden(t("change.asked", { name }), state.code);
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
  if (wasTakenBack(round, session.earlierState)) {
    playCue("takenBack");
  } else if (!result) {
    const tune = round.moves.length === 0 ? "start" : markOfMove(round, round.moves.length - 1);
    playCue(tune, { vibrate: session.mover !== null });
  } else if (hasWon(session)) {
    playCue("won");
  } else {
    playCue(result.winner && session.isSeated ? "lost" : "drawn");
  }
}
