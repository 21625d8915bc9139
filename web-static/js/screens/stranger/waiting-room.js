/** @import { Variant } from "../../core/types.js" */
/** @import { Search } from "../../model/search.js" */
import { sentences, t } from "../../core/i18n.js";
import { preferences } from "../../core/preferences.js";
import { VARIANTS } from "../../games/variants.js";
import { ruleLabels } from "../../model/words.js";
import { button, homeLink, link } from "../../ui/buttons.js";
import { chips } from "../../ui/chips.js";
import { face } from "../../ui/faces.js";
import { createView, html, ifTrue } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { createSettling } from "../../ui/settling.js";

/** Anyone else who was seeking would have been paired with us by now. */
const ALONE_AFTER_MS = 4000;

/** @param {Variant} variant */
function labelsFor(variant) {
  const tiebreak = VARIANTS[variant].canHaveTiebreak;
  return ruleLabels({ variant, bestOf: 3, turnSeconds: 20, tiebreak, chat: "all" });
}

/**
 * What a seeker sees until someone is found.
 * @param {Search} search
 * @param {{variant: Variant, playComputer: () => void}} options
 * @param {AbortSignal} signal
 */
export function createWaitingRoom(search, { variant, playComputer }, signal) {
  const isSettling = createSettling(redraw);
  let isAlone = false;
  let timer = 0;

  const view = createView(() => {
    const settling = isSettling(String(isAlone));
    return html`<div class="page seeking">
      <div class="bar">${homeLink()}</div>
      <div class="hero">
        <div class="radar" data-found=${ifTrue(search.found)}>${icon("globe")}</div>
        <h1>${t(search.found ? "stranger.found" : "stranger.looking")}</h1>
        ${chips(labelsFor(variant))}
        <p>${t("stranger.safe")}</p>
      </div>
      <div class="card stack" ?hidden=${!isAlone || Boolean(search.found)}>
        <div class="greeting">
          ${face(preferences().level)}
          <p><b>${t("stranger.alone")}</b>${t("stranger.alone.about")}</p>
        </div>
        ${button({ label: t("home.bot"), style: "primary", settling, run: playComputer })}
      </div>
      ${link("", t("app.cancel"), { className: "button quiet" })}
    </div>`;
  });

  function redraw() {
    view.draw();
  }

  function offerComputer() {
    isAlone = true;
    announce(sentences(t("stranger.alone"), t("stranger.alone.about")));
    redraw();
  }

  search.watch(() => {
    if (search.connection === "open" && !search.found) timer ||= setTimeout(offerComputer, ALONE_AFTER_MS);
    redraw();
  }, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  return view.element;
}
