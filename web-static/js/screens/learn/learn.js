/** @import { ShowScreen } from "../types.js" */
import { t } from "../../core/i18n.js";
import { setTitle } from "../../core/site.js";
import { THREE_BY_THREE } from "../../games/three-by-three.js";
import { boardTemplate } from "../../parts/board/board.js";
import { strikePath } from "../../parts/board/strike.js";
import { createLessons } from "../../parts/lessons/lessons.js";
import { homeLink, link } from "../../ui/buttons.js";
import { html, toElement } from "../../ui/html.js";
import { createLanguagePicker } from "../../ui/language-picker.js";
import { createReading } from "../../ui/panel.js";
import { openSheet } from "../../ui/sheet.js";

function lessons() {
  return createLessons({ boardTemplate, strikePath: (line) => strikePath(THREE_BY_THREE, line) });
}

/** @type {ShowScreen} */
export function showLearn(main) {
  setTitle(t("learn.title"));
  const page = html`<div class="page">
    <div class="bar">${homeLink()}${createLanguagePicker()}</div>
    <div class="hero"><h1>${t("learn.title")}</h1></div>
    ${createReading(() => [lessons(), link("", t("learn.play"), { className: "button primary large" })])}
  </div>`;
  main.replaceChildren(toElement(page));
}

/** The same lessons, without leaving the table. */
export function openLessons() {
  const reading = createReading(lessons);
  openSheet({ title: t("learn.title"), className: "wide", content: () => reading });
}
