import { t } from "../core/i18n.js";
import { h, refill, set } from "../ui/dom.js";
import { drawing, glyph } from "../ui/icons.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The stroke through a line of cells, a little past both ends. @param {number[]} line */
export function strikePath(line) {
  const [from, to] = [line[0], line[2]].map((cell) =>
    [cell % 3, Math.floor(cell / 3)].map((step) => 3.76 + 8.24 * step),
  );
  /** @param {number[]} a @param {number[]} b */
  const past = (a, b) => a.map((value, axis) => value + (value - b[axis]) * 0.16);
  return `M${past(from, to)}L${past(to, from)}`;
}

/** Without `pick` it is a picture. Only the `live` board's squares carry data-cell. @param {{pick?: (cell: number, event: MouseEvent) => void, live?: boolean}} [options] */
export function createBoard({ pick, live } = {}) {
  const squares = Array.from({ length: 9 }, (_, cell) =>
    h(pick ? "button" : "div", {
      class: "square",
      role: !pick && "img",
      "data-cell": live && cell,
      onclick: pick && ((/** @type {MouseEvent} */ event) => pick(cell, event)),
    }),
  );
  const layers = squares.map((square) => [square.appendChild(h("span")), square.appendChild(h("span"))]);
  const strike = h("div", { class: "strike" });
  const element = h("div", { class: "board", role: "group", "aria-label": t("board.label"), dir: "ltr" });
  element.append(...squares, strike);

  /** Moves the focus by an arrow key; from outside the board, to the centre. @param {KeyboardEvent} event */
  function steer(event) {
    const step = ARROWS[event.key];
    if (!step || event.defaultPrevented || event.altKey || event.metaKey) return;
    event.preventDefault();
    const at = squares.findIndex((square) => square === document.activeElement);
    const [x, y] = [at % 3, Math.floor(at / 3)].map((value, axis) => Math.max(0, Math.min(2, value + step[axis])));
    squares[at < 0 ? 4 : y * 3 + x].focus();
  }
  if (pick) element.onkeydown = steer;

  /** @param {BoardView} view */
  function draw({ board, result, nextToVanish, playable, pending, last, flags = {} }) {
    const lines = result?.lines ?? [];
    set(element, { "data-playable": playable, "data-winner": lines.length > 0 && result?.winner });
    squares.forEach((square, cell) => {
      const placed = board[cell] === "." ? null : /** @type {Mark} */ (board[cell]);
      const mark = placed ?? (pending?.cell === cell ? pending.mark : null);
      const condition =
        (mark && !placed && "pending") ||
        (lines.flat().includes(cell) && "winning") ||
        (placed && !result && nextToVanish?.[placed] === cell && "fading");
      const content = mark && condition ? t(`board.${condition}`, { mark }) : (mark ?? t("board.empty"));
      const label = t("board.square", { square: t(`square.${cell}`), content });
      const flag = flags[cell];
      set(square, {
        "aria-label": flag ? t("board.square", { square: label, content: flag.label }) : label,
        "aria-disabled": !!pick && (!playable || !!mark),
        "data-mark": mark,
        "data-condition": condition,
        "data-last": cell === last,
        "data-flag": flag?.kind,
      });
      refill(layers[cell][0], mark ?? "", () => [mark && glyph(mark)]);
      set(layers[cell][1], { class: flag && `flag ${flag.kind}`, "data-text": flag?.text });
    });
    refill(strike, lines.join(), () => [drawing("", lines.map(strikePath))]);
  }

  return { element, draw, steer, focus: () => squares[4].focus() };
}
