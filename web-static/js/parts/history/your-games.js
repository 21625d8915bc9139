/** @import { ListedGame } from "../../model/game-list.js" */
import { dotted, t } from "../../core/i18n.js";
import { notificationChanges, notifyIfHidden, pushStates } from "../../core/notifications.js";
import { GameList } from "../../model/game-list.js";
import { requestPushesForLatestGames } from "../../model/push.js";
import { otherMark } from "../../model/rounds.js";
import { seatName } from "../../model/words.js";
import { button } from "../../ui/buttons.js";
import { html, nothing } from "../../ui/html.js";
import { announce, clearToast, toast } from "../../ui/notices.js";
import { notifySwitch } from "../../ui/notify-switch.js";
import { createSettling } from "../../ui/settling.js";
import { setTabAlert } from "../../ui/tab-alert.js";
import { promptOf, awaitedTemplate, gameRowsTemplate } from "./game-rows.js";

const ROWS_AT_FIRST = 8;

/** @param {ListedGame[]} games */
function arrangementOf(games) {
  return games.map((game) => game.state.code).join();
}

/** This browser's games on the home page. */
export class YourGames {
  #showsAll = false;
  /** The calls that the player has been told of, each as a code and a turn. */
  #toldCalls = new Set();
  #list;
  #redraw;
  #areCallsSettling;
  #areRowsSettling;

  /**
   * @param {() => void} redraw
   * @param {AbortSignal} signal
   */
  constructor(redraw, signal) {
    this.#redraw = redraw;
    this.#areCallsSettling = createSettling(redraw);
    this.#areRowsSettling = createSettling(redraw);
    this.#list = new GameList(() => {
      this.#tellNewCalls();
      redraw();
    }, signal);
    // The home page can't be drawn until it has been put together.
    queueMicrotask(() => notificationChanges.watch(redraw, signal));
    requestPushesForLatestGames();
    signal.addEventListener("abort", () => setTabAlert(""));
  }

  /** Null if no friend is waiting. */
  awaitedTemplate() {
    const calls = this.#calls();
    return calls.length > 0 ? awaitedTemplate(calls, this.#areCallsSettling(arrangementOf(calls))) : null;
  }

  listTemplate() {
    const all = this.#list.games();
    if (all.length === 0) return nothing;
    const shown = this.#showsAll ? all : all.slice(0, ROWS_AT_FIRST);
    const settling = this.#areRowsSettling(arrangementOf(shown));
    const withFriends = all.filter(({ state }) => state.rules.opponent === "friend").map(({ state }) => state.code);
    const more = button({
      label: t(this.#showsAll ? "recent.fewer" : "recent.all"),
      hidden: all.length <= ROWS_AT_FIRST,
      run: () => this.#toggleLength(),
    });
    return html`<section class="card stack">
      <h2>${t("recent.title")}</h2>
      ${gameRowsTemplate(shown, { settling, remove: (code) => this.#remove(code) })} ${more}
      ${withFriends.length > 0 ? notifySwitch(this.#redraw, withFriends) : nothing}
    </section>`;
  }

  #calls() {
    return this.#list.games().filter((game) => game.needsYou);
  }

  #toggleLength() {
    this.#showsAll = !this.#showsAll;
    this.#redraw();
  }

  /** @param {string} code */
  #remove(code) {
    this.#list.setRemoved(code, true);
    const putBack = () => {
      clearToast();
      this.#list.setRemoved(code, false);
    };
    toast(t("recent.removed"), button({ label: t("app.undo"), run: putBack }));
  }

  #tellNewCalls() {
    const calls = this.#calls();
    setTabAlert(calls.length > 0 ? promptOf(calls[0]) : "");
    for (const game of calls) {
      const { state, mark } = game;
      const id = `${state.code}.${state.turn}`;
      if (this.#toldCalls.has(id)) continue;
      this.#toldCalls.add(id);
      const text = dotted(promptOf(game), seatName(state, otherMark(mark)));
      announce(text);
      if (pushStates.get(state.code) !== "on") notifyIfHidden(text, state.code);
    }
  }
}
