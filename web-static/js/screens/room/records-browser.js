// A room's season, and each event's standings, matches and report.
/** @import { PlayedMatch, RoomEvent } from "../../model/room/records.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Content } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { eventTitle } from "../../model/room/record-words.js";
import { fetchMatches, participantsOf, withPresentName } from "../../model/room/records.js";
import { fetchReport } from "../../model/room/report.js";
import { byName, playerName } from "../../model/room/room-words.js";
import { finishedOf } from "../../model/room/season.js";
import { fetchEventFile, seasonFile } from "../../model/room/spreadsheet.js";
import { MARKS } from "../../model/rounds.js";
import { downloadButton } from "../../parts/records/download.js";
import { matchListTemplate, matchWordsTemplate } from "../../parts/records/match-list.js";
import { eventStandingsTemplate, seasonTemplate } from "../../parts/records/rankings.js";
import { reportTemplate } from "../../parts/records/report.js";
import { button } from "../../ui/buttons.js";
import { field, segments, select } from "../../ui/fields.js";
import { createView, html, nothing } from "../../ui/html.js";
import { createPanel } from "../../ui/panel.js";
import { createMatchReview } from "./match-review.js";

const MATCHES_AT_ONCE = 50;
const TAB_KEYS = { report: "report.tab", matches: "matches.title", standings: "room.standings" };
/** In the list of events, whose numbers start at 1. */
export const SEASON = 0;

/** @typedef {keyof typeof TAB_KEYS} Tab */

/**
 * @typedef {object} Choice
 * @property {number} event
 * @property {Tab} tab
 * @property {string} player whose matches are listed, or empty for everybody's
 */

/** Moves between the sheet's pages, and fetches what each needs. */
export class RecordsBrowser {
  #session;
  #events;
  #choice;
  #isOwnGames;
  #panel = createPanel("stack");
  #drawPage = () => {};
  #mostMatches = MATCHES_AT_ONCE;
  #isByMistakes = false;
  /** @type {{event: RoomEvent, match: PlayedMatch, element: Element} | null} */
  #review = null;
  /** @type {{event: number, matches: PlayedMatch[]} | null} */
  #lastFetched = null;

  /**
   * @param {RoomSession} session
   * @param {RoomEvent[]} events that can be chosen
   * @param {Choice} choice
   * @param {boolean} isOwnGames whether it offers only this player's matches
   */
  constructor(session, events, choice, isOwnGames) {
    this.#session = session;
    this.#events = events;
    this.#choice = choice;
    this.#isOwnGames = isOwnGames;
    this.view = createView(() => this.#template());
    this.#choose({});
  }

  draw() {
    this.view.draw();
    this.#drawPage();
  }

  /** @param {Partial<Choice>} changes */
  #choose(changes) {
    this.#choice = { ...this.#choice, ...changes };
    this.#mostMatches = MATCHES_AT_ONCE;
    const choice = this.#choice;
    this.view.draw();
    this.#panel.load(async () => {
      const template = await this.#fetchPage(choice);
      const page = createView(() => html`<div class="stack">${template()}</div>`);
      if (choice === this.#choice) this.#drawPage = page.draw;
      return page.element;
    });
  }

  /**
   * For a row that leads to another page, and so goes away with the focus.
   * @param {Partial<Choice>} changes
   */
  #follow(changes) {
    this.#choose(changes);
    this.#focus(":checked[type=radio]");
  }

  /** @param {string} selector */
  #focus(selector) {
    /** @type {HTMLElement | null} */ (this.view.element.querySelector(selector))?.focus();
  }

  /**
   * @param {Choice} choice
   * @returns {Promise<() => Content>}
   */
  async #fetchPage({ event: number, tab }) {
    const [session, events] = [this.#session, this.#events];
    const event = events.find((each) => each.event === number);
    if (!event) {
      const open = (/** @type {RoomEvent} */ past) => this.#follow({ event: past.event, tab: "standings", player: "" });
      return () => [seasonTemplate(session, events, open), downloadButton(() => seasonFile(session, events))];
    }
    if (tab === "matches") return this.#fetchMatchesPage(event);
    const page = tab === "report" ? await this.#fetchReportPage(event) : () => eventStandingsTemplate(session, event);
    return () => [page(), downloadButton(() => fetchEventFile(session, event, events))];
  }

  /** @param {RoomEvent} event */
  async #fetchReportPage(event) {
    const report = await fetchReport(this.#session, event, this.#events);
    return () =>
      reportTemplate(this.#session, report, {
        isByMistakes: this.#isByMistakes,
        sort: (isByMistakes) => {
          this.#isByMistakes = isByMistakes;
          this.draw();
        },
        openMatches: ({ id }) => this.#follow({ tab: "matches", player: id }),
      });
  }

  /** @param {RoomEvent} event */
  async #fetchMatchesPage(event) {
    const known = this.#lastFetched?.event === event.event ? this.#lastFetched.matches : null;
    const all = known ?? (await fetchMatches(this.#session.code, event.event));
    this.#lastFetched = { event: event.event, matches: all };
    return () => {
      const { player } = this.#choice;
      const matches = player ? all.filter(({ X, O }) => X === player || O === player) : all;
      const list = matchListTemplate(this.#session, {
        event,
        matches,
        most: this.#mostMatches,
        showMore: () => {
          this.#mostMatches += MATCHES_AT_ONCE;
          this.draw();
        },
        open: (match) => this.#openReview(event, match),
      });
      return [this.#isOwnGames ? nothing : this.#playerField(event), list];
    };
  }

  /**
   * @param {RoomEvent} event
   * @param {PlayedMatch} match
   */
  #openReview(event, match) {
    const me = MARKS.find((mark) => match[mark] === this.#session.you.player) ?? null;
    this.#review = { event, match, element: createMatchReview(match, me) };
    this.view.draw();
    this.#focus("[data-action=back]");
  }

  /** @param {PlayedMatch} match */
  #closeReview({ number }) {
    this.#review = null;
    this.view.draw();
    this.#focus(`[data-match="${number}"]`);
  }

  /** @param {RoomEvent} event */
  #playerField(event) {
    const players = byName(participantsOf(event).map((player) => withPresentName(this.#session, player)));
    const list = select({
      values: ["", ...players.map(({ id }) => id)],
      chosen: this.#choice.player,
      label: (id) => (id ? playerName(players.find((player) => player.id === id)) : t("matches.everyone")),
      change: (player) => {
        this.#choice.player = player;
        this.#mostMatches = MATCHES_AT_ONCE;
        this.draw();
      },
    });
    return field(t("room.player"), list);
  }

  #eventField() {
    const events = this.#events;
    const hasSeason = !this.#isOwnGames && events.length > 1 && finishedOf(events).length > 0;
    const titles = new Map([...events].reverse().map((event) => [event.event, eventTitle(event)]));
    const list = select({
      values: [...(hasSeason ? [SEASON] : []), ...titles.keys()],
      chosen: this.#choice.event,
      label: (number) => titles.get(number) ?? t("season.title"),
      change: (event) => this.#choose({ event, player: this.#isOwnGames ? this.#choice.player : "" }),
    });
    return events.length > 1 ? field(t("results.event"), list) : html`<p class="aside">${eventTitle(events[0])}</p>`;
  }

  #tabs() {
    if (this.#isOwnGames || this.#choice.event === SEASON) return nothing;
    /** @type {Tab[]} */
    const values = this.#session.you.organiser ? ["report", "matches", "standings"] : ["standings", "matches"];
    return segments({
      name: "records-tab",
      legend: t("results.view"),
      values,
      chosen: this.#choice.tab,
      label: (tab) => t(TAB_KEYS[tab]),
      change: (tab) => this.#choose({ tab }),
    });
  }

  #reviewTemplate() {
    if (!this.#review) return nothing;
    const { event, match, element } = this.#review;
    const run = () => this.#closeReview(match);
    return html`<div class="review-head">
        ${button({ id: "back", label: t("matches.back"), icon: "previous", style: "round", run })}
        ${matchWordsTemplate(this.#session, event, match, { withMarks: true })}
      </div>
      ${element}`;
  }

  #template() {
    return html`<div class="stack">
      <div class="stack" ?hidden=${Boolean(this.#review)}>
        <div class="records-choice">${this.#eventField()} ${this.#tabs()}</div>
        ${this.#panel.element}
      </div>
      ${this.#reviewTemplate()}
    </div>`;
  }
}
