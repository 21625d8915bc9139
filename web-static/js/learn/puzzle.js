import { createBoard } from "../board/board.js";
import { analyse, isMistake } from "../coach/analysis.js";
import { codeOf } from "../core/api.js";
import { errorText, sentences, t } from "../core/i18n.js";
import { fill, h, set } from "../ui/dom.js";

/** A small board with one move to find. The server's analysis is the judge. @param {string} task @param {Line} line */
export function createPuzzle(task, line) {
  const board = createBoard({ pick });
  const verdict = h("p", { class: "verdict", role: "status" });
  /** @type {Analysis["positions"][number] | undefined} */
  let start;
  let attempts = 0;

  /** @param {unknown} error */
  const explain = (error) => fill(set(verdict, { "data-right": null }), errorText(codeOf(error)));

  async function setUp() {
    start = (await analyse(line)).positions.at(-1);
    if (start) board.draw({ ...start, playable: start.next?.mark });
  }

  /** @param {number} cell */
  async function pick(cell) {
    if (!start?.next) return setUp().then(() => fill(verdict), explain);
    if (!(cell in start.next.cells)) return;
    const [attempt, playable] = [++attempts, start.next.mark];
    board.draw({ ...start, playable, pending: { cell, mark: playable } });
    try {
      const { moves, positions } = await analyse({ ...line, moves: [...line.moves, cell] });
      if (attempt !== attempts) return;
      const move = moves[line.moves.length];
      const right = !isMistake(move);
      const why = move.note && t(`why.${move.note}`);
      board.draw({ ...positions[moves.length], playable, last: cell });
      set(verdict, { "data-right": `${right}` });
      fill(verdict, right ? sentences(t("learn.right"), why) : sentences(why, t("learn.wrong")));
    } catch (error) {
      board.draw({ ...start, playable });
      explain(error);
    }
  }

  board.draw({ board: ".........", result: null, playable: "X" });
  setUp().catch(explain);
  set(board.element, { "aria-label": task });
  return h("div", { class: "puzzle" }, h("p", { class: "task" }, task), board.element, verdict);
}
