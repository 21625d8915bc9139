/** @import { Opponent, Preferences } from "../../core/types.js" */
/** @import { GameHistory } from "../../parts/history/history.js" */
/** @import { ShowScreen } from "../types.js" */
import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { preferences, savePreferences } from "../../core/preferences.js";
import { lobbyOptions } from "../../model/new-lobby.js";
import { records } from "../../model/record.js";
import { seatedGames } from "../../model/saved-games.js";
import { optionsTemplate, usesMoreOptions } from "../../parts/options/options.js";
import { link } from "../../ui/buttons.js";
import { createView, html, ifTrue } from "../../ui/html.js";
import { icon, logo } from "../../ui/icons.js";
import { languagePicker } from "../../ui/language-picker.js";
import { createNameInput } from "../../ui/name-input.js";
import { toast } from "../../ui/notices.js";
import { loadInBackground } from "../loading/loading.js";
import { lazyModule } from "../loading/modules.js";
import { startGame } from "../start-game.js";
import { createCodeBox } from "./code-box.js";

/** @type {Opponent[]} */
const OPPONENTS = ["friend", "bot", "local"];

const loadHistory = lazyModule({
  url: new URL("../../parts/history/history.js", import.meta.url),
  load: () => import("../../parts/history/history.js"),
  styles: ["history"],
});

/** @type {ShowScreen} */
export function showHome(main, signal) {
  const nameInput = createNameInput();
  const codeBox = createCodeBox();
  // Nobody should be surprised by a remembered rule that is folded away.
  const startsUnfolded = usesMoreOptions(preferences());
  /** @type {Opponent | null} */
  let starting = null;
  /** @type {GameHistory | undefined} */
  let gameHistory;

  const view = createView(
    () =>
      html`<div class="home">
        <div class="bar">
          ${link("learn", [icon("help"), t("learn.title")], { className: "button" })} ${languagePicker()}
        </div>
        <div class="hero">
          ${logo()}
          <h1>Noughts</h1>
          <p class="tagline">${gameHistory?.reminder() ?? t("app.tagline")}</p>
        </div>
        <div class="choices stack">${OPPONENTS.map(choiceTemplate)}${codeBox}</div>
        ${optionsTemplate({ chosen: preferences(), change }, { nameInput: nameInput.element, startsUnfolded })}
        <div class="history stack">${gameHistory?.template()}</div>
      </div>`,
  );

  /** @param {Opponent} opponent */
  function choiceTemplate(opponent) {
    const about = t(`home.${opponent}.about`, { level: t(`level.${preferences().level}`) });
    return html`<button
      class="choice ${opponent}"
      aria-describedby="about-${opponent}"
      aria-busy=${ifTrue(starting === opponent)}
      @click=${() => start(opponent)}
    >
      ${icon(opponent)}
      <span><b>${t(`home.${opponent}`)}</b><small id="about-${opponent}" aria-hidden="true">${about}</small></span>
    </button>`;
  }

  /** @param {Partial<Preferences>} changes */
  function change(changes) {
    savePreferences(changes);
    view.draw();
  }

  /** @param {Opponent} opponent */
  async function start(opponent) {
    if (starting) return;
    starting = opponent;
    view.draw();
    try {
      await startGame(lobbyOptions(opponent, preferences()));
    } catch (error) {
      starting = null;
      view.draw();
      toast(errorText(codeOf(error)));
      if (codeOf(error) === "bad_name") nameInput.showRefused();
    }
  }

  /** @param {Awaited<ReturnType<typeof loadHistory>>} module */
  function showHistory({ GameHistory }) {
    gameHistory = new GameHistory(view.draw, signal);
    view.draw();
  }

  main.replaceChildren(view.element);
  const hasPlayed = seatedGames().length > 0 || Object.keys(records()).length > 0;
  if (hasPlayed) loadInBackground(loadHistory, showHistory, signal);
}
