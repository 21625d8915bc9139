import { strikePath } from "../board/board.js";
import { t } from "../core/i18n.js";
import { LEVELS } from "../home/options.js";
import { homeLink, languagePicker, link } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { drawing } from "../ui/icons.js";
import { openSheet } from "../ui/sheet.js";
import { createPuzzle } from "./puzzle.js";

const DRAWN_LINES = ["012", "345", "678", "048", "036", "147", "258", "246"];

/** @param {string} name @param {Child[]} more */
const topic = (name, ...more) =>
  h("div", { class: "stack" }, h("h2", {}, t(`learn.${name}`)), h("p", {}, t(`learn.${name}.text`)), ...more);

/** @param {Child[]} parts */
const card = (...parts) => h("section", { class: "card lesson" }, ...parts);

/** @param {string} name @param {number[]} moves @param {Variant} [variant] */
const puzzle = (name, moves, variant = "classic") =>
  createPuzzle(t(`learn.${name}.try`), { opener: "X", moves, variant });

/** Nine numbers laid out as the board. @param {string} digits */
const numberGrid = (digits) =>
  h(
    "div",
    { class: "numbers", dir: "ltr", "aria-hidden": true },
    ...[...digits].map((digit) => h("span", { "data-digit": digit }, digit)),
  );

function lessons() {
  const lines = DRAWN_LINES.map((cells) =>
    drawing("line-figure", ["M8 1v22M16 1v22M1 8h22M1 16h22", strikePath([...cells].map(Number))]),
  );
  const levels = LEVELS.flatMap((level) => [h("dt", {}, t(`level.${level}`)), h("dd", {}, t(`learn.levels.${level}`))]);
  const questions = ["always", "first", "opening", "match"].flatMap((name) => [
    h("dt", {}, t(`learn.${name}`)),
    h("dd", {}, t(`learn.${name}.text`)),
  ]);
  return [
    card(topic("rules"), puzzle("rules", [0, 3, 1, 4])),
    card(topic("lines"), h("div", { class: "lines", dir: "ltr" }, ...lines)),
    card(topic("centre", h("div", { class: "lines-through" }, numberGrid("323242323"))), puzzle("centre", [0])),
    card(topic("block"), puzzle("block", [4, 0, 2])),
    card(topic("fork"), puzzle("fork", [0, 1, 4, 8])),
    card(topic("defend"), puzzle("defend", [0, 4, 8])),
    card(topic("vanishing", h("p", { class: "aside" }, t("level.caveat"))), puzzle("vanishing", [], "vanishing")),
    card(topic("controls"), numberGrid("123456789")),
    card(h("div", {}, h("h2", {}, t("learn.levels")), h("dl", {}, ...levels))),
    card(h("div", {}, h("h2", {}, t("learn.questions")), h("dl", {}, ...questions))),
    card(topic("history")),
  ];
}

/** @type {ShowScreen} */
export async function show(main, signal) {
  await loadStyles("learn");
  if (signal.aborted) return;
  document.title = `${t("learn.title")} · Noughts`;
  const page = h(
    "div",
    { class: "page" },
    h("div", { class: "bar" }, homeLink(), languagePicker()),
    h("div", { class: "hero" }, h("h1", {}, t("learn.title"))),
    ...lessons(),
    link("", { class: "button primary large" }, t("learn.play")),
  );
  fill(main, page);
}

/** The same lessons, without leaving the table. */
export async function openLessons() {
  await loadStyles("learn");
  return openSheet(t("learn.title"), lessons, "wide");
}
