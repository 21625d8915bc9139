// A position from the lesson for the class to talk over, and the organiser's controls for it.
/** @import { Moment } from "../../core/types.js" */
/** @import { Answer } from "../../model/room/moment-answer.js" */
/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Action } from "../../ui/types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { keepTrying } from "../../core/retry.js";
import { loadFilesOf } from "../../model/game-files.js";
import { answerTo } from "../../model/room/moment-answer.js";
import { MomentFinder, momentId } from "../../model/room/moment-finder.js";
import { boardTemplate } from "../../parts/board/board.js";
import { momentTemplate } from "../../parts/records/moment.js";
import { buttons } from "../../ui/buttons.js";
import { html, nothing } from "../../ui/html.js";
import { toast } from "../../ui/notices.js";
import { createSettling } from "../../ui/settling.js";

/** @param {RoomSession} session */
function isTimeToTalk({ room: { phase, paused, event }, you }) {
  return you.organiser && (phase === "finished" || (phase === "open" ? event > 1 : paused));
}

/**
 * @param {RoomSession} session
 * @param {() => void} redraw
 */
export function createDiscussion(session, redraw) {
  const finder = new MomentFinder(session);
  const isSettling = createSettling(redraw);
  let isSearching = false;
  /** @type {{id: string, answer?: Answer, failure?: string}} */
  let loaded = { id: "" };

  /** @param {Moment | null} moment */
  function show(moment) {
    session.requests.add({ type: "show", moment });
  }

  async function showNext() {
    isSearching = true;
    redraw();
    try {
      const found = await finder.next();
      if (!found) toast(t(session.room.moment ? "moment.noOther" : "moment.none"));
      else if (isTimeToTalk(session)) show({ ...found, revealed: false });
    } catch (error) {
      toast(errorText(codeOf(error)));
    }
    isSearching = false;
    redraw();
  }

  /** @param {Moment} moment */
  async function load(moment) {
    const wanted = { id: momentId(moment) };
    loaded = wanted;
    const fetchAnswer = () => loadFilesOf(moment.variant).then(() => answerTo(moment));
    const outcome = await keepTrying(fetchAnswer, () => loaded === wanted).then(
      (answer) => answer && { answer },
      (error) => ({ failure: codeOf(error) }),
    );
    if (loaded !== wanted) return;
    loaded = { ...wanted, ...outcome };
    redraw();
  }

  function isBusy() {
    return isSearching || session.requests.has("show");
  }

  /**
   * @param {string} key of its label
   * @returns {Action}
   */
  function searchAction(key) {
    const label = t(isSearching ? "app.loading" : key);
    return { id: "moment", label, icon: "hint", disabled: isBusy(), run: showNext };
  }

  /** @param {Moment} moment */
  function controlsTemplate(moment) {
    const disabled = isBusy();
    const run = () => show({ ...moment, revealed: true });
    // One button both reveals and moves on, so that the focus stays on it through a discussion.
    /** @type {Action[]} */
    const [reveal, another, off] = [
      { id: "forward", label: t("moment.reveal"), style: "primary", disabled, run },
      searchAction("moment.another"),
      { id: "off", label: t("moment.off"), disabled, run: () => show(null) },
    ];
    /** @type {Action[]} */
    const actions = moment.revealed ? [{ ...another, id: "forward", style: "primary" }, off] : [reveal, another, off];
    return html`<div class="moment-controls">${buttons(actions, isSettling)}</div>`;
  }

  /** The moment that the room is showing. */
  function stage() {
    const { moment } = session.room;
    if (!moment) return nothing;
    if (loaded.id !== momentId(moment)) load(moment);
    const controls = session.you.organiser ? controlsTemplate(moment) : nothing;
    return momentTemplate(moment, loaded, { boardTemplate, controls });
  }

  /** @returns {Action[]} one or none */
  function offer() {
    return isTimeToTalk(session) && !session.room.moment ? [searchAction("moment.find")] : [];
  }

  /** For the organiser's own screen: the offer, and then the moment in its place. */
  function card() {
    if (!session.you.organiser || !session.room.moment) return buttons(offer());
    return html`<section class="card stack moment-card">
      <p class="aside">${t("moment.onScreen")}</p>
      ${stage()}
    </section>`;
  }

  return { stage, offer, card };
}
