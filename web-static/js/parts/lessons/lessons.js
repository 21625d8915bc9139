/** @import { Variant } from "../../core/types.js" */
/** @import { BoardTemplate, Content } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { LINES } from "../../games/three-by-three.js";
import { LEVELS } from "../../model/new-lobby.js";
import { face } from "../../ui/faces.js";
import { html } from "../../ui/html.js";
import { drawing } from "../../ui/icons.js";
import { byItsGoal, byTheCoach, byWhatVanished } from "./judges.js";
import { createPuzzle } from "./puzzle.js";

const GRID_PATH = "M8 1v22M16 1v22M1 8h22M1 16h22";
const LINES_THROUGH_EACH_SQUARE = [3, 2, 3, 2, 4, 2, 3, 2, 3];
const KEY_FOR_EACH_SQUARE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const QUESTIONS = ["always", "first", "opening", "match"];

/** @param {Content[]} columns */
function card(...columns) {
  return html`<section class="card lesson">${columns}</section>`;
}

/**
 * @param {string} name
 * @param {Content} [more]
 */
function topic(name, more) {
  return html`<div class="stack">
    <h2>${t(`learn.${name}`)}</h2>
    <p>${t(`learn.${name}.text`)}</p>
    ${more}
  </div>`;
}

/**
 * @param {string} title
 * @param {{term: Content, text: string}[]} entries
 */
function definitions(title, entries) {
  const items = entries.map(
    ({ term, text }) =>
      html`<dt>${term}</dt>
        <dd>${text}</dd>`,
  );
  return html`<div>
    <h2>${title}</h2>
    <dl>${items}</dl>
  </div>`;
}

/**
 * Nine digits laid out as the board.
 * @param {number[]} digits
 */
function digitGrid(digits) {
  const squares = digits.map((digit) => html`<span data-digit=${digit}>${digit}</span>`);
  return html`<div class="numbers" dir="ltr" aria-hidden="true">${squares}</div>`;
}

/**
 * The cards of "How to play".
 * @param {object} board how to draw a board, and the stroke through a line of it
 * @param {BoardTemplate} board.boardTemplate
 * @param {(line: number[]) => string} board.strikePath
 */
export function createLessons({ boardTemplate, strikePath }) {
  /**
   * @param {string} name
   * @param {number[]} moves
   * @param {Variant} [variant]
   * @param {Parameters<typeof createPuzzle>[0]["judge"]} [judge]
   */
  function puzzle(name, moves, variant = "classic", judge = byTheCoach) {
    const task = t(`learn.${name}.try`);
    return createPuzzle({ task, sequence: { opener: "X", moves, variant }, judge }, boardTemplate);
  }

  /**
   * @param {string} name
   * @param {number[]} moves
   * @param {Parameters<typeof byItsGoal>[0]} isReached
   */
  function ultimateCard(name, moves, isReached) {
    const task = t(`learn.${name}.try`);
    const judge = byItsGoal(isReached);
    return card(
      topic(name),
      createPuzzle({ task, sequence: { opener: "X", moves, variant: "ultimate" }, judge }, boardTemplate),
    );
  }

  const lineFigures = LINES.map((line) => drawing("line-figure", [GRID_PATH, strikePath(line)]));
  const linesThrough = html`<div class="lines-through">${digitGrid(LINES_THROUGH_EACH_SQUARE)}</div>`;
  const caveat = html`<p class="aside">${t("level.caveat")}</p>`;
  const levels = LEVELS.map((level) => ({
    term: [face(level), t(`level.${level}`)],
    text: t(`learn.levels.${level}`),
  }));
  const questions = QUESTIONS.map((name) => ({ term: t(`learn.${name}`), text: t(`learn.${name}.text`) }));
  return [
    card(topic("rules"), puzzle("rules", [0, 3, 1, 4])),
    card(topic("lines"), html`<div class="lines" dir="ltr">${lineFigures}</div>`),
    card(topic("centre", linesThrough), puzzle("centre", [0])),
    card(topic("block"), puzzle("block", [4, 0, 2])),
    card(topic("fork"), puzzle("fork", [0, 1, 4, 8])),
    card(topic("defend"), puzzle("defend", [0, 4, 8])),
    card(topic("vanishing"), puzzle("vanishing", [0, 4, 5, 2, 6, 3], "vanishing", byWhatVanished)),
    card(topic("opener", caveat), puzzle("opener", [], "vanishing")),
    ultimateCard("ultimate", [40, 36], (_, open) => open.join() === "2"),
    ultimateCard("smallBoard", [36, 4, 37, 13], ({ boards = "" }) => boards.includes("X")),
    ultimateCard("freeChoice", [36, 4, 37, 13, 38, 22], (_, open) => open.length > 1),
    card(topic("controls"), digitGrid(KEY_FOR_EACH_SQUARE)),
    card(definitions(t("learn.levels"), levels)),
    card(definitions(t("learn.questions"), questions)),
    card(topic("history")),
  ];
}
