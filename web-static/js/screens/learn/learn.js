/** @import { Variant } from "../../core/types.js" */
/** @import { ShowScreen } from "../types.js" */
import { t } from "../../core/i18n.js";
import { preferences } from "../../core/preferences.js";
import { setTitle } from "../../core/site.js";
import { THREE_BY_THREE } from "../../games/three-by-three.js";
import { gameFiles } from "../../model/game-files.js";
import { boardTemplate, NINE_SQUARES } from "../../parts/board/board.js";
import { strikePath } from "../../parts/board/strike.js";

import { homeLink, link } from "../../ui/buttons.js";
import { html, toElement } from "../../ui/html.js";
import { createLanguagePicker } from "../../ui/language-picker.js";
import { createReading } from "../../ui/panel.js";
import { openSheet } from "../../ui/sheet.js";

/** @param {Variant} first the game whose lessons come first */
async function lessons(first) {
  const { createLessons } = await gameFiles.load();
  const strike = (/** @type {number[]} */ line) => strikePath(THREE_BY_THREE, NINE_SQUARES.gap, line);
  return createLessons(first, { boardTemplate, strikePath: strike });
}

/** @type {ShowScreen} */
export function showLearn(main) {
  setTitle(t("learn.title"));
  const page = html`<div class="page">
    <div class="bar">${homeLink()}${createLanguagePicker()}</div>
    <div class="hero"><h1>${t("learn.title")}</h1></div>
    ${createReading(async () => [await lessons(preferences().variant), link("", t("learn.play"), { className: "button primary large" })])}
  </div>`;
  main.replaceChildren(toElement(page));
}

/**
 * The same lessons, without leaving the table.
 * @param {Variant} variant that is being played
 */
export function openLessons(variant) {
  const reading = createReading(() => lessons(variant));
  openSheet({ title: t("learn.title"), className: "wide", content: () => reading });
}
