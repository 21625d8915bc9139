/** @import { Variant } from "../../core/types.js" */
/** @import { Judge } from "./judges.js" */
/** @import { BoardTemplate, Content } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { FIVE, FOUR } from "../../games/in-a-row.js";
import { LINES } from "../../games/three-by-three.js";
import { LEVELS } from "../../model/new-lobby.js";
import { face } from "../../ui/faces.js";
import { html } from "../../ui/html.js";
import { drawing } from "../../ui/icons.js";
import { byItsGoal, byTheCoach, byThePage, byWhatVanished } from "./judges.js";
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
 * @param {Variant} first the game whose cards come first
 * @param {object} board how to draw a board, and the stroke through a line of it
 * @param {BoardTemplate} board.boardTemplate
 * @param {(line: number[]) => string} board.strikePath
 */
export function createLessons(first, { boardTemplate, strikePath }) {
  /**
   * @param {string} name
   * @param {Variant} variant
   * @param {number[]} moves
   * @param {{judge?: Judge, more?: Content}} [options]
   */
  function lesson(name, variant, moves, { judge = byTheCoach, more } = {}) {
    return card(
      topic(name, more),
      createPuzzle({ task: t(`learn.${name}.try`), variant, moves, judge }, boardTemplate),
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
  const xWins = byThePage(({ result }) => result?.winner === "X");
  /** @type {(rules: typeof FOUR) => Judge} */
  const xHasTwoThreats = (rules) => byThePage((position) => rules.threatsOf(position, "X").length > 1);
  /** @type {Record<Variant, Content[]>} */
  const games = {
    classic: [
      lesson("rules", "classic", [0, 3, 1, 4]),
      card(topic("lines"), html`<div class="lines" dir="ltr">${lineFigures}</div>`),
      lesson("centre", "classic", [0], { more: linesThrough }),
      lesson("block", "classic", [4, 0, 2]),
      lesson("fork", "classic", [0, 1, 4, 8]),
      lesson("defend", "classic", [0, 4, 8]),
    ],
    vanishing: [
      lesson("vanishing", "vanishing", [0, 4, 5, 2, 6, 3], { judge: byWhatVanished }),
      lesson("opener", "vanishing", [], { more: caveat }),
    ],
    ultimate: [
      lesson("ultimate", "ultimate", [40, 36], { judge: byItsGoal((_, open) => open.join() === "2") }),
      lesson("smallBoard", "ultimate", [36, 4, 37, 13], {
        judge: byItsGoal(({ boards = "" }) => boards.includes("X")),
      }),
      lesson("freeChoice", "ultimate", [36, 4, 37, 13, 38, 22], { judge: byItsGoal((_, open) => open.length > 1) }),
    ],
    fourInARow: [
      lesson("four", "fourInARow", [36, 37, 30, 38, 39, 31, 24, 32, 41, 25], { judge: xWins }),
      lesson("openEnds", "fourInARow", [38, 31, 39, 32], { judge: xHasTwoThreats(FOUR) }),
    ],
    fiveInARow: [
      lesson("five", "fiveInARow", [112, 113, 96, 97, 128, 144, 80, 127], { judge: xWins }),
      lesson("openFour", "fiveInARow", [112, 97, 113, 98, 111, 128], { judge: xHasTwoThreats(FIVE) }),
    ],
  };
  const { [first]: firstCards, ...others } = games;
  return [
    ...firstCards,
    ...Object.values(others).flat(),
    card(topic("controls"), digitGrid(KEY_FOR_EACH_SQUARE)),
    card(definitions(t("learn.levels"), levels)),
    card(definitions(t("learn.questions"), questions)),
    card(topic("history")),
  ];
}
