/** @import { Variant } from "../../core/types.js" */
import { html, svg } from "../../ui/html.js";

// Each shape starts from the centre of a square that is 10 wide.
const CROSS = "m-2.5-2.5 5 5m0-5-5 5";
const RING = "m0-2.8a2.8 2.8 0 1 0 .01 0";
const TILE = "m-3-3h6v6h-6z";

/**
 * A board's rows, the shape of its squares, and the line through a win. A small letter is a mark that is vanishing.
 * @type {Record<Variant, [rows: string, square: string, line?: string]>}
 */
const PICTURES = {
  classic: ["XO. .XO O.X", TILE, "M5 5 25 25"],
  vanishing: ["Xo Ox", TILE],
  ultimate: ["X.O .X. O..", "m-1.3-3.6v7.2m2.6 0v-7.2m2.3 2.3h-7.2m0 2.6h7.2"],
  fourInARow: ["...X ..XO .XOO XOOX", RING],
  fiveInARow: ["O.... .OX.. .XOX. .X.O. X...O", "m-5-5h10v10h-10z", "M5 5 45 45"],
};

/** @param {Variant} variant */
export function gamePicture(variant) {
  const [board, square, line = ""] = PICTURES[variant];
  const rows = board.split(" ");

  /**
   * One path with the shape on each square whose letter matches.
   * @param {RegExp} letters
   * @param {string} shape
   */
  function onSquares(letters, shape) {
    const shapes = rows.flatMap((row, y) =>
      [...row].map((letter, x) => (letters.test(letter) ? `M${x * 10 + 5} ${y * 10 + 5}${shape}` : "")),
    );
    return shapes.join("");
  }

  const paths = Object.entries({
    // In Ultimate a mark takes the place of a small board.
    squares: onSquares(variant === "ultimate" ? /\./ : /./, square),
    win: line,
    X: onSquares(/X/, CROSS),
    O: onSquares(/O/, RING),
    "X going": onSquares(/x/, CROSS),
    "O going": onSquares(/o/, RING),
  });
  const size = rows.length * 10;
  return html`<svg class="game-picture" data-game=${variant} viewBox="0 0 ${size} ${size}" aria-hidden="true">
    ${paths.map(([name, path]) => svg`<path class=${name} d=${path}></path>`)}
  </svg>`;
}
