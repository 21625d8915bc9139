/** @import { RecentGame } from "../../model/recent-games.js" */
import { fetchRecentGames } from "../../model/recent-games.js";
import { records } from "../../model/record.js";
import { recentGamesTemplate, reminderTemplate } from "./recent-games.js";
import { recordTemplate } from "./record-table.js";

/** This browser's recent games, fetched again whenever the tab comes back into view, and its record. */
export class GameHistory {
  /** @type {RecentGame[]} */
  #games = [];
  #onChange;

  /**
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(onChange, signal) {
    this.#onChange = onChange;
    document.addEventListener("visibilitychange", () => this.#refresh(), { signal });
    this.#refresh();
  }

  template() {
    return [recentGamesTemplate(this.#games), recordTemplate(records())];
  }

  /** A link to a game in which a friend is waiting, for the top of the page: the list may be out of sight. */
  reminder() {
    const urgent = this.#games.find((game) => game.isYourTurn && game.state.rules.opponent === "friend");
    return urgent ? reminderTemplate(urgent) : null;
  }

  async #refresh() {
    if (document.hidden) return;
    this.#games = await fetchRecentGames();
    this.#onChange();
  }
}
