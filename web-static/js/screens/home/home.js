/** @import { Opponent, Preferences } from "../../core/types.js" */
/** @import { ShowScreen } from "../types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { navigate } from "../../core/navigation.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { site } from "../../core/site.js";
import { fetchFilesAhead } from "../../model/game-files.js";
import { animalOf, ownName, partnerName } from "../../model/names.js";
import { lobbyOptions } from "../../model/new-lobby.js";
import { followPuzzles } from "../../model/puzzles/progress.js";
import { recordChanges } from "../../model/recording.js";
import { areSeatsSaved } from "../../model/saved-games.js";
import { checkServer, followServer, isServerLost } from "../../model/server-status.js";
import { levelName } from "../../model/words.js";
import { gamePicker, levelPicker } from "../../parts/options/game-fields.js";
import { optionsTemplate } from "../../parts/options/options.js";
import { tileTemplate } from "../../parts/puzzles/tile.js";
import { link } from "../../ui/buttons.js";
import { face } from "../../ui/faces.js";
import { createView, html, ifTrue, nothing } from "../../ui/html.js";
import { icon, logo } from "../../ui/icons.js";
import { createLanguagePicker } from "../../ui/language-picker.js";
import { toast } from "../../ui/notices.js";
import { siteLinks } from "../../ui/site-links.js";
import { startGame, startGroup } from "../start-game.js";
import { createCodeBox } from "./code-box.js";
import { createGreeting } from "./greeting.js";
import { followHistory, hasHistory } from "./history-loading.js";

/** @typedef {Opponent | "group" | "stranger"} Way */

/** @param {Way} way */
function needsLostServer(way) {
  return isServerLost && way !== "bot" && way !== "local";
}

/** @param {Way} way */
function pictureOf(way) {
  if (way === "bot") return face(preferences().level);
  if (way === "local") return [face(animalOf(ownName())), face(animalOf(partnerName()))];
  if (way === "group") return ["owl", "fox", "panda"].map((animal) => face(animal));
  return icon(way === "stranger" ? "globe" : "friend");
}

/** @param {Way} way */
function begin(way) {
  if (way === "stranger") return navigate("stranger");
  return way === "group" ? startGroup() : startGame(lobbyOptions(way, preferences()));
}

/** @type {ShowScreen} */
export function showHome(main, signal) {
  const greeting = createGreeting(redraw);
  const codeBox = createCodeBox();
  const languagePicker = createLanguagePicker();
  const history = followHistory(redraw, signal);
  const storageWarning = areSeatsSaved() ? nothing : html`<p class="warning">${t("storage.blocked.home")}</p>`;
  /** @type {Way | null} */
  let starting = null;

  const view = createView(() => {
    const chosen = preferences();
    const calls = history()?.calls();
    const isNewcomer = !hasHistory();
    // A friend who is waiting takes the greeting's place, and the greeting goes to the end.
    return html`<div class="home">
      <div class="bar">
        <div class="brand">
          ${logo()}
          <h1 translate="no">${site.name}</h1>
        </div>
        ${languagePicker}
      </div>
      <div class="lead">${calls ?? greeting.element}</div>
      ${codeBox} ${gamePicker(chosen, change)}
      <div class="choices">
        ${choiceTemplate("friend")}
        <div class="computer">${choiceTemplate("bot")}${levelPicker(chosen, change)}</div>
        ${choiceTemplate("local")} ${choiceTemplate("group")}
      </div>
      <div class="stack${isNewcomer ? " alone" : ""}">
        ${tileTemplate()} ${site.strangers ? choiceTemplate("stranger") : nothing} ${optionsTemplate(chosen, change)}
        ${link("learn", [icon("help"), t("learn.title")], { className: "button" })} ${storageWarning}
      </div>
      <div class="stack" ?hidden=${isNewcomer}>${history()?.lists()} ${calls ? greeting.element : nothing}</div>
      ${siteLinks()}
    </div>`;
  });

  function redraw() {
    greeting.draw();
    view.draw();
  }

  /** @param {Way} way */
  function choiceTemplate(way) {
    const aboutKey = needsLostServer(way) ? "offline.needed" : `home.${way}.about`;
    const about = t(aboutKey, { level: levelName(preferences().level, preferences().variant) });
    return html`<button
      class="choice ${way}"
      aria-describedby="about-${way}"
      data-out-of-reach=${ifTrue(needsLostServer(way))}
      aria-busy=${ifTrue(starting === way)}
      @click=${() => start(way)}
    >
      <span class="picture">${pictureOf(way)}</span>
      <span><b>${t(`home.${way}`)}</b><small id="about-${way}" aria-hidden="true">${about}</small></span>
    </button>`;
  }

  /** @param {Partial<Preferences>} changes */
  function change(changes) {
    savePreferences(changes);
    redraw();
  }

  /** @param {Way} way */
  async function start(way) {
    if (starting) return;
    starting = way;
    redraw();
    try {
      if (needsLostServer(way) && !(await checkServer())) toast(t("error.network"));
      else if (!signal.aborted) await begin(way);
    } catch (error) {
      toast(errorText(codeOf(error)));
      if (codeOf(error) === "bad_name") greeting.showRefused();
    } finally {
      starting = null;
      redraw();
    }
  }

  fetchFilesAhead(preferences().variant);
  followServer(redraw, signal);
  followPuzzles(view.draw, signal);
  recordChanges.watch(redraw, signal);
  main.replaceChildren(view.element);
}
