/** @import { Variant } from "../../core/types.js" */
import { recordTemplate } from "./record-table.js";
import { YourGames } from "./your-games.js";
import { yourGroupsTemplate } from "./your-groups.js";

/**
 * What the home page shows of earlier visits.
 * @param {Variant} variant whose record is open
 * @param {() => void} redraw
 * @param {AbortSignal} signal
 */
export function createHistory(variant, redraw, signal) {
  const yourGames = new YourGames(redraw, signal);
  return {
    /** The games in which a friend is waiting, or null. */
    calls: () => yourGames.awaitedTemplate(),
    lists: () => [yourGroupsTemplate(redraw), yourGames.listTemplate(), recordTemplate(variant)],
  };
}
