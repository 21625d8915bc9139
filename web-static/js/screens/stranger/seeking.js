/** @import { ShowScreen, Surroundings } from "../types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { isTabHidden, onWake, successiveRuns } from "../../core/lifetime.js";
import { historyEntry, keepInHistory, redirect } from "../../core/navigation.js";
import { notifyIfHidden } from "../../core/notifications.js";
import { preferences } from "../../core/preferences.js";
import { site } from "../../core/site.js";
import { keepScreenOn } from "../../core/wake-lock.js";
import { keyFor } from "../../model/keys.js";
import { createLobby, lobbyOptions } from "../../model/new-lobby.js";
import { saveGame } from "../../model/saved-games.js";
import { Search, seekKey } from "../../model/search.js";
import { seekSocket } from "../../model/sockets.js";
import { homeLink } from "../../ui/buttons.js";
import { playCue } from "../../ui/cues.js";
import { keepingFocus } from "../../ui/focus.js";
import { html } from "../../ui/html.js";
import { announce, clearToast, toast } from "../../ui/notices.js";
import { setTabAlert } from "../../ui/tab-alert.js";
import { showConnection } from "../connection.js";
import { createBlocked, createRefused } from "../error-screens.js";
import { STANDALONE, showGame } from "../lobby/lobby.js";
import { openSession } from "../lobby/sessions.js";
import { createWaitingRoom } from "./waiting-room.js";

/** @type {Surroundings} */
const WHILE_SEEKING = {
  ...STANDALONE,
  exit: () => html`<div class="venue">${homeLink()}<small class="waiting">${t("stranger.still")}</small></div>`,
};

/**
 * A hidden tab doesn't go to the game by itself, so that nobody is seated opposite a person who has walked away.
 * @param {string} code
 * @param {string} key
 * @param {AbortSignal} signal
 */
function goToStranger(code, key, signal) {
  function go() {
    const { meanwhile } = historyEntry();
    clearToast(t("stranger.calledOff"));
    if (meanwhile) toast(t("stranger.found.meanwhile"));
    else announce(t("stranger.found"));
    saveGame(code, { key });
    redirect(`l/${code}`, { key, sought: true, meanwhile });
  }
  playCue("joined");
  if (!isTabHidden()) return go();
  setTabAlert(t("stranger.found"));
  notifyIfHidden(t("stranger.found"), code);
  onWake(go, signal);
}

/** @type {ShowScreen} */
export function showSeeking(main, signal) {
  if (!site.strangers) return void queueMicrotask(() => redirect(""));
  const { variant } = preferences();
  const key = seekKey();
  const searching = new AbortController();
  signal.addEventListener("abort", () => searching.abort());
  const search = new Search(seekSocket(variant, key), searching.signal);
  const beginScene = successiveRuns(signal);
  let isStarting = false;
  let showsError = false;
  let redraw = () => {};

  function showWaitingRoom() {
    const sceneSignal = beginScene();
    showConnection(search, sceneSignal);
    main.replaceChildren(createWaitingRoom(search, { variant, playComputer }, sceneSignal));
    redraw = showWaitingRoom;
  }

  /** @param {string} code */
  function showComputer(code) {
    const sceneSignal = beginScene();
    const session = openSession(code, keyFor(code), sceneSignal);
    redraw = showGame(session, WHILE_SEEKING, main, sceneSignal);
    session.watch(() => {
      if (session.connection !== "missing") return;
      keepInHistory({ meanwhile: undefined });
      showWaitingRoom();
    }, sceneSignal);
  }

  async function playComputer() {
    if (isStarting) return;
    isStarting = true;
    try {
      const code = await createLobby(lobbyOptions("bot", preferences()));
      if (signal.aborted) return;
      keepInHistory({ meanwhile: code });
      keepingFocus(() => showComputer(code));
    } catch (error) {
      toast(errorText(codeOf(error)));
    } finally {
      isStarting = false;
    }
  }

  function follow() {
    if (search.found) {
      searching.abort();
      goToStranger(search.found, key, signal);
    } else if (search.connection === "blocked" || search.connection === "refused") {
      beginScene();
      redraw = () => main.replaceChildren(search.connection === "blocked" ? createBlocked() : createRefused());
      redraw();
      showsError = true;
    } else if (showsError) {
      showsError = false;
      showWaitingRoom();
    }
  }

  const { meanwhile } = historyEntry();
  if (meanwhile) showComputer(meanwhile);
  else showWaitingRoom();
  search.onNotice((text) => toast(text), signal);
  keepScreenOn(search, () => search.connection !== "refused", signal);
  search.watch(follow, signal);
  return () => redraw();
}
