/** @import { Opponent, Preferences } from "../../core/types.js" */
/** @import { ShowScreen } from "../types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { isStorageWorking } from "../../core/storage.js";
import { animalOf, ownName, partnerName, shownName } from "../../model/names.js";
import { lobbyOptions } from "../../model/new-lobby.js";
import { seatedGames } from "../../model/saved-games.js";
import { levelName } from "../../model/words.js";
import { recordTemplate } from "../../parts/history/record-table.js";
import { YourGames } from "../../parts/history/your-games.js";
import { createNameField } from "../../parts/identity/name-field.js";
import { optionsTemplate } from "../../parts/options/options.js";
import { link } from "../../ui/buttons.js";
import { face } from "../../ui/faces.js";
import { keepingFocus } from "../../ui/focus.js";
import { createView, find, html, ifTrue, nothing, withBdi } from "../../ui/html.js";
import { icon, logo } from "../../ui/icons.js";
import { createLanguagePicker } from "../../ui/language-picker.js";
import { toast } from "../../ui/notices.js";
import { startGame } from "../start-game.js";
import { createCodeBox } from "./code-box.js";

/** @type {Opponent[]} */
const OPPONENTS = ["friend", "bot", "local"];

function greetingTemplate() {
  return html`<div class="greeting">
    ${face(animalOf(ownName()))}
    <p><b>${withBdi(t("home.hello", { name: shownName(ownName()) }))}</b>${t("app.tagline")}</p>
  </div>`;
}

/** @param {Opponent} opponent */
function pictureOf(opponent) {
  if (opponent === "bot") return face(preferences().level);
  if (opponent === "local") return [face(animalOf(ownName())), face(animalOf(partnerName()))];
  return icon("friend");
}

/** @type {ShowScreen} */
export function showHome(main, signal) {
  const nameField = createNameField(redraw);
  const codeBox = createCodeBox();
  const languagePicker = createLanguagePicker();
  const yourGames = new YourGames(redraw, signal);
  const storageWarning = isStorageWorking() ? nothing : html`<p class="warning">${t("storage.blocked.home")}</p>`;
  /** @type {Opponent | null} */
  let starting = null;

  const view = createView(() => {
    const history = [yourGames.listTemplate(), recordTemplate("classic"), recordTemplate("ultimate")];
    const isNewcomer = seatedGames().length === 0 && history.every((part) => part === nothing);
    return html`<div class="home">
      <div class="bar">
        <div class="brand">
          ${logo()}
          <h1>Noughts</h1>
        </div>
        ${languagePicker}
      </div>
      <div class="lead">${yourGames.callsTemplate() ?? greetingTemplate()}</div>
      <div class="choices">${OPPONENTS.map(choiceTemplate)}</div>
      <div class="stack${isNewcomer ? " alone" : ""}">
        ${optionsTemplate(preferences(), change, nameField.element)} ${codeBox}
        ${link("learn", [icon("help"), t("learn.title")], { className: "button" })} ${storageWarning}
      </div>
      <div class="stack" ?hidden=${isNewcomer}>${history}</div>
    </div>`;
  });

  function redraw() {
    keepingFocus(view.draw);
  }

  /** @param {Opponent} opponent */
  function choiceTemplate(opponent) {
    const about = t(`home.${opponent}.about`, { level: levelName(preferences().level, preferences().variant) });
    return html`<button
      class="choice ${opponent}"
      aria-describedby="about-${opponent}"
      aria-busy=${ifTrue(starting === opponent)}
      @click=${() => start(opponent)}
    >
      <span class="picture">${pictureOf(opponent)}</span>
      <span><b>${t(`home.${opponent}`)}</b><small id="about-${opponent}" aria-hidden="true">${about}</small></span>
    </button>`;
  }

  /** @param {Partial<Preferences>} changes */
  function change(changes) {
    savePreferences(changes);
    redraw();
  }

  /** @param {Opponent} opponent */
  async function start(opponent) {
    if (starting) return;
    starting = opponent;
    redraw();
    try {
      await startGame(lobbyOptions(opponent, preferences()));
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

  main.replaceChildren(view.element);
}
