// The screens whose script, words and styles are fetched when one is first shown.

/** @import { ShowScreen } from "./types.js" */
import { Bundle } from "../core/bundle.js";
import { keepTrying } from "../core/retry.js";
import { served } from "../core/site.js";
import { extraFiles } from "../model/game-files.js";
import { keepingFocus } from "../ui/focus.js";
import { createConnecting } from "./connection.js";
import { createRefused, createUnreachable } from "./error-screens.js";
import { reloadIfUpgraded } from "./upgrade.js";

/** @type {Bundle<typeof import("../rooms.js")>} */
const roomFiles = new Bundle("rooms");

/**
 * @template Script
 * @param {Bundle<Script>} files
 * @param {(script: Script) => ReturnType<ShowScreen>} enter shows the screen
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @returns {ReturnType<ShowScreen>}
 */
function showOnceLoaded(files, enter, main, signal) {
  if (files.script) return enter(files.script);
  /** @type {ReturnType<ShowScreen>} */
  let redraw = () => {};
  const show = (/** @type {Element} */ scene) => signal.aborted || keepingFocus(() => main.replaceChildren(scene));

  function load() {
    return files.load().catch((error) => {
      show(createUnreachable());
      throw error;
    });
  }

  /** @param {Script | null} script */
  function begin(script) {
    if (script && !signal.aborted) keepingFocus(() => (redraw = enter(script)));
  }

  /** After an upgrade the server no longer has this page's files. */
  function reload() {
    show(createRefused());
    if (!signal.aborted) reloadIfUpgraded(`after ${served.build}`);
  }

  show(createConnecting());
  keepTrying(load, () => !signal.aborted).then(begin, reload);
  return () => redraw?.();
}

/**
 * @param {string} code
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function showRoom(code, main, signal) {
  return showOnceLoaded(roomFiles, (script) => script.enterRoom(code, main, signal), main, signal);
}

/** @type {ShowScreen} */
export function showSeeking(main, signal) {
  return showOnceLoaded(extraFiles, (script) => script.showSeeking(main, signal), main, signal);
}
