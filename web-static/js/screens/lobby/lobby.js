/** @import { Preview } from "../../model/new-lobby.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { ShowScreen, Surroundings } from "../types.js" */
import { errorText, sentences, t } from "../../core/i18n.js";
import { successiveRuns } from "../../core/lifetime.js";
import { historyEntry, keepInHistory, redirect, replaceAddress } from "../../core/navigation.js";
import { keepScreenOn } from "../../core/wake-lock.js";
import { wasDeletedHere } from "../../model/closing.js";
import { gamePath, isOnDevice } from "../../model/device/copies.js";
import { gameFiles, hasFilesOf } from "../../model/game-files.js";
import { partnerName } from "../../model/names.js";
import { takePreview } from "../../model/new-lobby.js";
import { isWorthWatching } from "../../model/turn-commands.js";
import { join } from "../../model/seats.js";
import { celebrate } from "../../parts/celebration/celebration.js";
import { narrate } from "../../parts/narrator/narrator.js";
import { homeLink } from "../../ui/buttons.js";
import { toast } from "../../ui/notices.js";
import { showConnection } from "../connection.js";
import { chooseKey } from "../device-links.js";
import { createClosed, createMissing } from "../error-screens.js";
import { loadOrUpgrade, reloadIfUpgraded } from "../upgrade.js";
import { awaitStranger } from "./awaiting-stranger.js";
import { pushWhileAway } from "./pushing.js";
import { createSceneHolder } from "./scenes.js";
import { followSeparatedGame, keepSeat } from "./seat-keeping.js";
import { openPreviewSession, openSession } from "./sessions.js";

/** @type {Surroundings} */
export const STANDALONE = { exit: homeLink, question: () => null, noteAfterMatch: () => null, menuActions: () => [] };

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
    loadOrUpgrade(gameFiles, () => session.notify(), signal);
  }, signal);
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function upgradeBetweenRounds(session, signal) {
  session.watch(() => {
    const { connection, outbox, state, build } = session;
    if (connection === "open" && outbox.isEmpty && state?.phase !== "playing") reloadIfUpgraded(build);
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
  upgradeBetweenRounds(session, signal);
  return draw;
}

/**
 * A new game's board, on which play can begin. It stays as it is when the game gets its final address.
 * @param {Preview} preview
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
function showPreview(preview, main, signal) {
  const session = openPreviewSession(preview, signal);
  keepInHistory({ isPreview: true });
  preview.stored.then(({ state: { code }, refusal }) => {
    if (refusal) toast(sentences(errorText(refusal), t("device.only")));
    else if (isOnDevice(code)) toast(t("device.stays"));
    if (signal.aborted) return;
    replaceAddress(gamePath(code), { created: true, key: session.key });
    keepSeat(session, false, signal);
    upgradeBetweenRounds(session, signal);
  });
  return showGame(session, STANDALONE, main, signal);
}

/** @type {typeof showLobby} */
export function showDeviceGame(code, main, signal) {
  const preview = takePreview(code);
  if (preview) return showPreview(preview, main, signal);
  if (isOnDevice(code)) return showLobby(code, main, signal);
  // The page was reloaded, or left, before the game was stored.
  if (historyEntry().isPreview) return void queueMicrotask(() => redirect(""));
  if (followSeparatedGame(code)) return;
  main.replaceChildren(wasDeletedHere(code) ? createClosed() : createMissing(t("device.missing")));
}
