/** @import { Opponent, Preferences } from "../../core/types.js" */
/** @import { ShowScreen } from "../types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { navigate } from "../../core/navigation.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { site } from "../../core/site.js";
import { engine } from "../../model/engine.js";
import { animalOf, ownName, partnerName, shownName } from "../../model/names.js";
import { lobbyOptions } from "../../model/new-lobby.js";
import { RECORDED_VARIANTS } from "../../model/record.js";
import { recordChanges } from "../../model/recording.js";
import { areSeatsSaved, seatedGames } from "../../model/saved-games.js";
import { checkServer, followServer, isServerLost } from "../../model/server-status.js";
import { levelName } from "../../model/words.js";
import { recordTemplate } from "../../parts/history/record-table.js";
import { YourGames } from "../../parts/history/your-games.js";
import { yourGroupsTemplate } from "../../parts/history/your-groups.js";
import { createNameField } from "../../parts/identity/name-field.js";
import { optionsTemplate } from "../../parts/options/options.js";
import { link } from "../../ui/buttons.js";
import { face } from "../../ui/faces.js";
import { createView, find, html, ifTrue, nothing, withBdi } from "../../ui/html.js";
import { icon, logo } from "../../ui/icons.js";
import { createLanguagePicker } from "../../ui/language-picker.js";
import { toast } from "../../ui/notices.js";
import { siteLinks } from "../../ui/site-links.js";
import { startGame, startGroup } from "../start-game.js";
import { createCodeBox } from "./code-box.js";

/** @typedef {Opponent | "group" | "stranger"} Way */

/** @type {Way[]} */
const WAYS = ["friend", "bot", "local", "group", "stranger"];

/** @param {Way} way */
function needsLostServer(way) {
  return isServerLost && way !== "bot" && way !== "local";
}

function taglineKey() {
  if (!isServerLost) return "app.tagline";
  return engine.isStarted() ? "offline.home" : "error.network";
}

function greetingTemplate() {
  const hello = site.typedText ? t("home.hello", { name: shownName(ownName()) }) : t("react.hello");
  return html`<div class="greeting">
    ${face(animalOf(ownName()))}
    <p><b>${withBdi(hello)}</b><span role="status">${t(taglineKey())}</span></p>
  </div>`;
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
  const nameField = createNameField(redraw);
  const codeBox = createCodeBox();
  const languagePicker = createLanguagePicker();
  const yourGames = new YourGames(redraw, signal);
  const storageWarning = areSeatsSaved() ? nothing : html`<p class="warning">${t("storage.blocked.home")}</p>`;
  /** @type {Way | null} */
  let starting = null;

  const view = createView(() => {
    const history = [yourGroupsTemplate(redraw), yourGames.listTemplate(), ...RECORDED_VARIANTS.map(recordTemplate)];
    const isNewcomer = seatedGames().length === 0 && history.every((part) => part === nothing);
    return html`<div class="home">
      <div class="bar">
        <div class="brand">
          ${logo()}
          <h1 translate="no">${site.name}</h1>
        </div>
        ${languagePicker}
      </div>
      <div class="lead">${yourGames.awaitedTemplate() ?? greetingTemplate()}</div>
      <div class="choices">${WAYS.filter((way) => way !== "stranger" || site.strangers).map(choiceTemplate)}</div>
      <div class="stack${isNewcomer ? " alone" : ""}">
        ${optionsTemplate(preferences(), change, nameField.element)} ${codeBox}
        ${link("learn", [icon("help"), t("learn.title")], { className: "button" })} ${storageWarning}
      </div>
      <div class="stack" ?hidden=${isNewcomer}>${history}</div>
      ${siteLinks()}
    </div>`;
  });

  function redraw() {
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
      if (codeOf(error) === "bad_name") {
        find(view.element, ".options").setAttribute("open", "");
        nameField.showRefused();
      }
    } finally {
      starting = null;
      redraw();
    }
  }

  followServer(redraw, signal);
  recordChanges.watch(redraw, signal);
  main.replaceChildren(view.element);
}
