// A room's script, words and styles are fetched when one is first shown, so that other games don't wait for them.

/** @import { ShowScreen } from "./types.js" */
import { Bundle } from "../core/bundle.js";
import { keepTrying } from "../core/retry.js";
import { served } from "../core/site.js";
import { keepingFocus } from "../ui/focus.js";
import { createConnecting } from "./connection.js";
import { createRefused, createUnreachable } from "./error-screens.js";
import { reloadIfUpgraded } from "./upgrade.js";

/** @typedef {typeof import("../rooms.js")} RoomScript */

/** @type {Bundle<RoomScript>} */
const roomFiles = new Bundle("rooms");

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
    return roomFiles.load().catch((error) => {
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
