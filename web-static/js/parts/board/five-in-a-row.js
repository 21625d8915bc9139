/** @import { Action, BoardInput, BoardKind, BoardView, PlayedBoard } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { coordinatesOf, placesOf } from "../../games/grid.js";
import { FIVE, letterOf } from "../../games/in-a-row.js";
import { MARKS } from "../../model/rounds.js";
import { squareName } from "../../model/words.js";
import { html, ifTrue, nothing, svg } from "../../ui/html.js";
import { Aim } from "./aim.js";
import { squareTemplate } from "./square.js";

const CELLS = placesOf(FIVE);
const LINES = CELLS.slice(0, FIVE.columns);
const CENTRE = 112;
/** WCAG's smallest target. Below it a mouse has to confirm too. */
const SMALLEST_TARGET_PIXELS = 24;
/** A second tap as soon as this is half of a double tap, and comes before its player has seen the aim. */
const DOUBLE_TAP_MS = 300;
/** The width of the coordinates beside the board, in squares. The stylesheet leaves the same. */
const MARGIN = 0.8;

/** @type {{id: "left" | "up" | "down" | "right", step: number[]}[]} */
const NUDGES = [
  { id: "left", step: [-1, 0] },
  { id: "up", step: [0, -1] },
  { id: "down", step: [0, 1] },
  { id: "right", step: [1, 0] },
];

/**
 * The letters and numbers, and a band through the aimed square's column and row, which a finger doesn't cover.
 * @param {BoardView} view
 */
function coordinatesTemplate({ aim }) {
  const [column, row] = aim ? coordinatesOf(FIVE, aim.cell) : [];
  const size = FIVE.columns + MARGIN;
  const labels = LINES.map(
    (line) => svg`
      <text x=${line + 0.5} y=${size - 0.15} data-aimed=${ifTrue(line === column)}>${letterOf(line + 1)}</text>
      <text x=${-MARGIN / 2 - 0.05} y=${line + 0.68} data-aimed=${ifTrue(line === row)}>${FIVE.rows - line}</text>`,
  );
  const bands = aim ? `M${column} 0h1v${FIVE.rows}h-1zM0 ${row}h${FIVE.columns}v1H0z` : nothing;
  return html`<svg class="coordinates ${aim?.mark}" viewBox="${-MARGIN} 0 ${size} ${size}" aria-hidden="true">
    <path d=${bands}></path>
    ${labels}
  </svg>`;
}

/**
 * What a screen reader adds to a square: the last move, and in a live game the squares that would complete a four.
 * @param {BoardView} view
 */
function remarksOf({ position, lastMove, isLive }) {
  const remarks = new Map([[lastMove, t("inARow.last")]]);
  for (const mark of isLive && !position.result ? MARKS : []) {
    for (const cell of FIVE.threatsOf(position, mark)) remarks.set(cell, t("fiveInARow.wins", { mark }));
  }
  return remarks;
}

/**
 * The squares have one stop for the Tab key between them, and the arrows do the rest.
 * @param {BoardView} view
 */
function squaresTemplate(view) {
  const remarks = remarksOf(view);
  const tabStop = view.considered ?? view.lastMove ?? CENTRE;
  const squares = CELLS.map((cell) =>
    squareTemplate(view, cell, { remark: remarks.get(cell), isTabStop: cell === tabStop }),
  );
  return html`<div class="field-of-squares">${squares}</div>
    ${coordinatesTemplate(view)}`;
}

/**
 * The nearest square in a direction that may be played.
 * @param {number} cell
 * @param {number[]} step
 * @param {number[]} legal
 * @returns {number | null}
 */
function nextOpen(cell, [right, down], legal) {
  const [column, row] = coordinatesOf(FIVE, cell);
  if (!LINES.includes(column + right) || !LINES.includes(row + down)) return null;
  const next = cell + down * FIVE.columns + right;
  return legal.includes(next) ? next : nextOpen(next, [right, down], legal);
}

/**
 * A first tap only aims. Buttons under the board then move the aim or play it, and so does another tap.
 * @param {PlayedBoard} played
 * @param {AbortSignal} signal
 * @returns {BoardInput}
 */
function createInput(played, signal) {
  const aim = new Aim(played, signal);
  let aimedAt = -Infinity;

  /**
   * @param {number} cell
   * @param {MouseEvent} event
   */
  function pick(cell, event) {
    const isSmall = /** @type {Element} */ (event.currentTarget).getBoundingClientRect().width < SMALLEST_TARGET_PIXELS;
    const needsAim = aim.isTap(event) || (event.detail > 0 && isSmall);
    if (aim.isTap(event)) aim.consider(null);
    if (!played.view().legal?.includes(cell)) {
      aim.choose({});
    } else if (needsAim && aim.choice.tapped !== cell) {
      aimedAt = event.timeStamp;
      aim.choose({ tapped: cell });
    } else if (!needsAim || event.timeStamp - aimedAt >= DOUBLE_TAP_MS) {
      played.play(cell);
    }
  }

  /**
   * @param {number} cell
   * @returns {Action[]}
   */
  function nudges(cell) {
    const actions = NUDGES.map(({ id, step }) => {
      const tapped = nextOpen(cell, step, played.view().legal ?? []);
      const run = () => tapped !== null && aim.choose({ tapped });
      return /** @type {Action} */ ({
        id,
        label: t(`fiveInARow.${id}`),
        icon: "next",
        style: "round",
        run,
        disabled: tapped === null,
      });
    });
    // The board is never mirrored, so the left arrow stays on the left.
    return document.dir === "rtl" ? actions.reverse() : actions;
  }

  return {
    view: () => ({ ...aim.view(aim.choice.tapped ?? aim.considered), pick }),
    note() {
      const { tapped } = aim.choice;
      if (tapped === undefined) return null;
      const square = squareName("fiveInARow", tapped);
      /** @type {Action} */
      const confirm = {
        id: "confirm",
        label: t("fiveInARow.play", { square }),
        style: "primary",
        run: () => played.play(tapped),
      };
      return { text: t("fiveInARow.aimed", { square }), actions: [...nudges(tapped), confirm] };
    },
    cancel: () => aim.choose({}),
  };
}

/** @type {BoardKind} */
export const FIVE_IN_A_ROW = { className: "five", gap: 0, squares: squaresTemplate, createInput };
