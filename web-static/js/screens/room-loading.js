// A room's script, words and styles are fetched when one is first shown, so that other games don't wait for them.

/** @import { ShowScreen } from "./types.js" */
import { RequestError } from "../core/errors.js";
import { loadRoomWords } from "../core/i18n.js";
import { keepTrying } from "../core/retry.js";
import { assetUrl, served } from "../core/site.js";
import { keepingFocus } from "../ui/focus.js";
import { createConnecting } from "./connection.js";
import { createRefused, createUnreachable } from "./error-screens.js";
import { reloadIfUpgraded } from "./upgrade.js";

/** @typedef {{enterRoom(code: string, main: HTMLElement, signal: AbortSignal): () => void}} RoomScript */

/** @type {Promise<boolean> | null} */
let styles = null;
let failedScripts = 0;

/** @returns {Promise<boolean>} whether the stylesheet came */
function addStylesheet() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: assetUrl("css/rooms.css") });
  return new Promise((resolve) => {
    link.onload = () => resolve(true);
    link.onerror = () => {
      link.remove();
      styles = null;
      resolve(false);
    };
    document.head.append(link);
  });
}

/**
 * A browser remembers a failed module by its address, so each new try has another fragment.
 * @returns {Promise<RoomScript | void>}
 */
function importScript() {
  return import(assetUrl(`js/rooms.js#${failedScripts}`)).catch(() => void failedScripts++);
}

/** Only the words say why they failed, and so can show that the server has another build by now. */
async function loadFiles() {
  styles ??= addStylesheet();
  const [script, hasStyles] = await Promise.all([importScript(), styles, loadRoomWords()]);
  if (!script || !hasStyles) throw new RequestError("network");
  return script;
}

/**
 * @param {string} code
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @returns {ReturnType<ShowScreen>}
 */
export function showRoom(code, main, signal) {
  let redraw = () => {};
  const show = (/** @type {Element} */ scene) => signal.aborted || keepingFocus(() => main.replaceChildren(scene));

  function load() {
    return loadFiles().catch((error) => {
      show(createUnreachable());
      throw error;
    });
  }

  /** @param {RoomScript | null} script */
  function enter(script) {
    if (script && !signal.aborted) redraw = script.enterRoom(code, main, signal);
  }

  /** After an upgrade the server no longer has this page's files. */
  function reload() {
    show(createRefused());
    if (!signal.aborted) reloadIfUpgraded(`after ${served.build}`);
  }

  show(createConnecting());
  keepTrying(load, () => !signal.aborted).then(enter, reload);
  return () => redraw();
}
