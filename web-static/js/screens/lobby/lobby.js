/** @import { ShowScreen, Surroundings } from "../types.js" */
import { t } from "../../core/i18n.js";
import { successiveRuns } from "../../core/lifetime.js";
import { historyEntry, keepInHistory, redirect } from "../../core/navigation.js";
import { keepTrying } from "../../core/retry.js";
import { served } from "../../core/site.js";
import { keepScreenOn } from "../../core/wake-lock.js";
import { wasDeletedHere } from "../../model/closing.js";
import { isOnDevice } from "../../model/device/copies.js";
import { DeviceTransport } from "../../model/device/device-transport.js";
import { fallBackWhenLost } from "../../model/device/fallback.js";
import { prepareForNoSignal } from "../../model/device/preparing.js";
import { gameFiles, hasFilesOf } from "../../model/game-files.js";
import { partnerName } from "../../model/names.js";
import { takeFirstState } from "../../model/new-lobby.js";
import { isWorthWatching } from "../../model/turn-commands.js";
import { recordRound } from "../../model/recording.js";
import { resendAfterReload } from "../../model/resending.js";
import { hasMoved, isBotToMove, isSolo } from "../../model/rounds.js";
import { join } from "../../model/seats.js";
import { Session } from "../../model/session.js";
import { lobbySocket } from "../../model/sockets.js";
import { celebrate } from "../../parts/celebration/celebration.js";
import { narrate } from "../../parts/narrator/narrator.js";
import { homeLink } from "../../ui/buttons.js";
import { toast } from "../../ui/notices.js";
import { showConnection } from "../connection.js";
import { chooseKey } from "../device-links.js";
import { createClosed, createMissing } from "../error-screens.js";
import { reloadIfUpgraded } from "../upgrade.js";
import { awaitStranger } from "./awaiting-stranger.js";
import { pushWhileAway } from "./pushing.js";
import { createSceneHolder } from "./scenes.js";
import { followSeparatedGame, keepSeat } from "./seat-keeping.js";

const LINGER_MS = 30_000;

/** @type {Surroundings} */
export const STANDALONE = { exit: homeLink, question: () => null, noteAfterMatch: () => null, menuActions: () => [] };

/**
 * Opens a session that outlives its screen for as long as it has something to send or the computer owes a move, within
 * reason. Otherwise going home would lose a resignation on a bad link, and keep a loss out of the record.
 * @param {string} code
 * @param {string} key
 * @param {AbortSignal} signal the screen's
 */
export function openSession(code, key, signal) {
  const lifetime = new AbortController();
  const livesHere = isOnDevice(code);
  const firstState = takeFirstState(code);
  const transport = livesHere ? new DeviceTransport(code) : lobbySocket(code, key, firstState !== null);
  const session = new Session({ code, key, firstState }, transport, lifetime.signal);
  if (!livesHere) fallBackWhenLost(session, lifetime.signal);
  resendAfterReload(session, lifetime.signal);
  session.watch(() => session.state?.round && recordRound(session.game, session.me), lifetime.signal);
  session.watch(
    () => session.state?.round && hasMoved(session.game.round, session.marks) && prepareForNoSignal(),
    signal,
  );

  function giveUp() {
    if (!lifetime.signal.aborted && !session.outbox.isEmpty) toast(t("error.network"));
    lifetime.abort();
  }

  function endOnceSent() {
    const { state, isSeated, outbox, connection } = session;
    const awaitsBot = state && isSeated && isSolo(state) && isBotToMove(state);
    if ((outbox.isEmpty && !awaitsBot) || connection === "missing") lifetime.abort();
  }

  signal.addEventListener("abort", () => {
    session.outbox.drop("askSeat");
    setTimeout(giveUp, LINGER_MS);
    // The screen's other parts may add a command as they close.
    queueMicrotask(() => session.watch(endOnceSent, lifetime.signal));
  });
  return session;
}

/**
 * Fetches the files of the lobby's game, or of one that is proposed, as soon as the state names it.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function fetchGameFiles(session, signal) {
  let hasAsked = false;
  session.watch(() => {
    const rules = [session.state?.rules, session.state?.proposal?.rules];
    if (hasAsked || rules.every((each) => !each || hasFilesOf(each.variant))) return;
    hasAsked = true;
    keepTrying(
      () => gameFiles.load(),
      () => !signal.aborted,
    ).then(
      () => session.notify(),
      // After an upgrade the server no longer has this page's files.
      () => signal.aborted || reloadIfUpgraded(`after ${served.build}`),
    );
  }, signal);
}

/**
 * Shows a session's game, with its sounds and announcements.
 * @param {Session} session
 * @param {Surroundings} surroundings
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @returns {() => void} draws it again. A switch of language keeps the session, and whatever it has yet to send
 */
export function showGame(session, surroundings, main, signal) {
  const beginDrawing = successiveRuns(signal);

  function draw() {
    main.replaceChildren(createSceneHolder(session, surroundings, beginDrawing()));
    session.notify();
  }

  session.onNotice((text) => toast(text), signal);
  fetchGameFiles(session, signal);
  narrate(session, celebrate, signal);
  keepScreenOn(session, () => isWorthWatching(session), signal);
  showConnection(session, signal);
  draw();
  return draw;
}

/**
 * @param {string} code
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @returns {ReturnType<ShowScreen>}
 */
export function showLobby(code, main, signal) {
  const { key, isOnTrial } = chooseKey(code);
  const session = openSession(code, key, signal);
  if (historyEntry().joinAtOnce) {
    keepInHistory({ joinAtOnce: false });
    join(session, partnerName());
  }

  // The room has the key to a table's seat, and knows what comes after the match.
  session.watch(() => session.state?.room && redirect(`r/${session.state.room}?table=${code}`), signal);
  keepSeat(session, isOnTrial, signal);
  pushWhileAway(session, signal);
  awaitStranger(session, signal);
  const draw = showGame(session, STANDALONE, main, signal);
  session.watch(() => {
    const { connection, outbox, state, build } = session;
    if (connection === "open" && outbox.isEmpty && state?.phase !== "playing") reloadIfUpgraded(build);
  }, signal);
  return draw;
}

/** @type {typeof showLobby} */
export function showDeviceGame(code, main, signal) {
  if (isOnDevice(code)) return showLobby(code, main, signal);
  if (followSeparatedGame(code)) return;
  main.replaceChildren(wasDeletedHere(code) ? createClosed() : createMissing(t("device.missing")));
}
