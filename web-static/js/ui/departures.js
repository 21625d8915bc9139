/** @import { HistoryEntry } from "../core/navigation.js" */
import { currentPath, navigate } from "../core/navigation.js";

/** The screens from which a departure is under way. */
const departing = new Set();

/**
 * Does some work on the server, and then goes where it leads, unless the player has gone elsewhere meanwhile. While
 * one departure is under way, asking for another does nothing.
 * @param {() => Promise<string>} work gives the path
 * @param {HistoryEntry} [entry]
 */
export async function departAfter(work, entry) {
  const from = currentPath();
  if (departing.has(from)) return;
  departing.add(from);
  try {
    const path = await work();
    if (currentPath() === from) navigate(path, entry);
  } finally {
    departing.delete(from);
  }
}
