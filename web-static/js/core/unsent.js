// Carries the commands that a tab has yet to send through a reload of that tab.
/** @import { Watchable } from "./watchable.js" */
import { tabStore } from "./storage.js";

/**
 * @template Message
 * @typedef {object} Unsent
 * @property {Message} message
 * @property {any} [meantFor] plain data that tells whether the command still applies
 * @property {number} [askedAt] in milliseconds since 1970
 */

/** @typedef {Unsent<any> & {owner: string}} Owned */

const NAME = "unsent";
const KEPT_MS = 30 * 60_000;
const MOST_KEPT = 100;

/** @type {Set<() => Owned[]>} */
const sources = new Set();
/** @type {Owned[]} */
let inherited = [];
let hasGone = false;

/** @param {Owned} command */
function isRecent({ askedAt = 0 }) {
  return Math.abs(Date.now() - askedAt) < KEPT_MS;
}

function save() {
  const commands = [...inherited, ...[...sources].flatMap((list) => list())].filter(isRecent).slice(-MOST_KEPT);
  if (commands.length > 0) tabStore.set(NAME, { hasGone, commands });
  else tabStore.delete(NAME);
}

/** @param {Event} event */
function noteDeparture({ type }) {
  hasGone = type === "pagehide";
  save();
}

/** Takes over what the tab's last page left, and leaves the same to its next one. */
export function carryUnsentThroughReloads() {
  // A duplicated tab gets a copy of this storage while the page that wrote it is still there to send.
  // A browser that unloads a hidden tab to save memory fires no pagehide.
  const left = tabStore.get(NAME);
  if (left && (left.hasGone || Reflect.get(document, "wasDiscarded"))) inherited = left.commands;
  save();
  addEventListener("pagehide", noteDeparture);
  addEventListener("pageshow", noteDeparture);
}

/**
 * @template Message
 * @param {Watchable & {code: string, key: string}} session
 * @param {() => Unsent<Message>[]} list gives what the session has yet to send
 * @param {AbortSignal} signal
 * @returns {() => Unsent<Message>[]} gives, once, what this key had yet to send here before the reload
 */
export function keepUnsent(session, list, signal) {
  const owner = `${session.code} ${session.key}`;
  const source = () => list().map(({ message, meantFor, askedAt }) => ({ owner, message, meantFor, askedAt }));
  sources.add(source);
  session.watch(save, signal);
  signal.addEventListener("abort", () => sources.delete(source) && save());

  return function takeInherited() {
    const own = inherited.filter((command) => command.owner === owner);
    inherited = inherited.filter((command) => command.owner !== owner);
    return own.filter(isRecent);
  };
}
