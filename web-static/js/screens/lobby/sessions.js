// Opens a lobby's session, and decides when it ends.
/** @import { Preview } from "../../model/new-lobby.js" */
import { t } from "../../core/i18n.js";
import { isOnDevice } from "../../model/device/copies.js";
import { DeviceTransport } from "../../model/device/device-transport.js";
import { fallBackWhenLost } from "../../model/device/fallback.js";
import { prepareForNoSignal } from "../../model/device/preparing.js";
import { takeFirstState } from "../../model/new-lobby.js";
import { recordRound } from "../../model/recording.js";
import { resendAfterReload } from "../../model/resending.js";
import { hasMoved, isBotToMove, isSolo } from "../../model/rounds.js";
import { Session } from "../../model/session.js";
import { lobbySocket } from "../../model/sockets.js";
import { toast } from "../../ui/notices.js";

const LINGER_MS = 30_000;

/**
 * Makes a session that outlives its screen for as long as it has something to send or the computer owes a move, within
 * reason. Otherwise going home would lose a resignation on a bad link, and keep a loss out of the record.
 * @param {ConstructorParameters<typeof Session>[0]} lobby
 * @param {AbortSignal} signal the screen's
 */
function createSession(lobby, signal) {
  const lifetime = new AbortController();
  const session = new Session(lobby, lifetime.signal);

  function giveUp() {
    if (!lifetime.signal.aborted && !session.outbox.isEmpty) toast(t("error.network"));
    lifetime.abort();
  }

  function endOnceSent() {
    const { state, isSeated, outbox, connection } = session;
    const awaitsBot = state && isSeated && isSolo(state) && isBotToMove(state);
    if ((outbox.isEmpty && !awaitsBot) || connection === "missing") lifetime.abort();
  }

  session.watch(
    () => session.state?.round && hasMoved(session.game.round, session.marks) && prepareForNoSignal(),
    signal,
  );
  signal.addEventListener("abort", () => {
    session.outbox.drop("askSeat");
    setTimeout(giveUp, LINGER_MS);
    // The screen's other parts may add a command as they close.
    queueMicrotask(() => session.watch(endOnceSent, lifetime.signal));
  });
  return { session, lifetime: lifetime.signal };
}

/**
 * @param {Session} session
 * @param {AbortSignal} lifetime
 */
function connect(session, lifetime) {
  const { code, key, state } = session;
  const livesHere = isOnDevice(code);
  session.connect(livesHere ? new DeviceTransport(code) : lobbySocket(code, key, state !== null));
  if (!livesHere) fallBackWhenLost(session, lifetime);
  resendAfterReload(session, lifetime);
  session.watch(() => session.state?.round && recordRound(session.game, session.me), lifetime);
}

/**
 * @param {string} code
 * @param {string} key
 * @param {AbortSignal} signal the screen's
 */
export function openSession(code, key, signal) {
  const { session, lifetime } = createSession({ code, key, firstState: takeFirstState(code) }, signal);
  connect(session, lifetime);
  return session;
}

/**
 * The session connects once its game is stored, before any later listener hears of that.
 * @param {Preview} preview
 * @param {AbortSignal} signal the screen's
 */
export function openPreviewSession({ state, key, stored }, signal) {
  const { session, lifetime } = createSession({ code: state.code, key, firstState: state }, signal);
  stored.then((game) => {
    if (lifetime.aborted) return;
    session.takeStored(game.state);
    connect(session, lifetime);
  });
  return session;
}
