import { createBoard } from "../board/board.js";
import { codeOf, startGame } from "../core/api.js";
import { errorText, sentences, t } from "../core/i18n.js";
import { preferences } from "../core/storage.js";
import { button, syncButtons } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { shareBase, shareBox } from "../ui/share.js";
import { isMistake, lineQuery } from "./analysis.js";
import { betterMove } from "./verdict.js";

/** @type {Value[]} */
const VALUES = ["win", "draw", "loss"];

/** Steps through a round, showing what each empty square is worth. @param {Line} line @param {Analysis} analysis */
export function createStepper(line, analysis) {
  const total = line.moves.length;
  const board = createBoard();
  const caption = h("p", { class: "caption", "aria-live": "polite", "aria-atomic": true });
  const legend = h("p", { class: "legend" });
  const steps = h("div", { class: "steps", dir: "ltr" });
  const retry = h("button", { type: "button" });
  let at = 0;

  /** @param {number} step */
  function go(step) {
    at = Math.max(0, Math.min(total, step));
    const position = analysis.positions[at];
    const { next } = position;
    const values = Object.entries(next?.cells ?? {}).map(([cell, kind]) => [cell, { kind, label: t(`value.${kind}`) }]);
    board.draw({ ...position, last: line.moves[at - 1], flags: Object.fromEntries(values) });
    fill(
      caption,
      h("b", {}, at ? t("review.step", { n: at, total }) : t("review.start")),
      " ",
      at > 0 && comment(at - 1),
    );
    const keys = VALUES.map((kind) => h("span", {}, h("i", { class: `flag ${kind}` }), t(`value.${kind}`)));
    fill(legend, ...(next ? [h("span", {}, t("review.values", { mark: next.mark })), ...keys] : []));
    /** @param {"first" | "previous" | "next" | "last"} id @param {number} to @returns {Action} */
    const stepTo = (id, to) => ({
      id,
      label: t(`review.${id}`),
      icon: id,
      style: "round",
      disabled: to === at || to < 0 || to > total,
      run: () => go(to),
    });
    syncButtons(steps, [stepTo("first", 0), stepTo("previous", at - 1), stepTo("next", at + 1), stepTo("last", total)]);
    button({ label: t("review.retry"), icon: "bot", style: "primary", disabled: !next, run: playOn }, retry);
  }

  /** @param {number} index */
  function comment(index) {
    const move = analysis.moves[index];
    return sentences(
      t("review.played", { mark: move.mark, square: t(`square.${move.cell}`) }),
      move.note && t(`why.${move.note}`),
      isMistake(move) && betterMove(analysis, index).text,
    );
  }

  /** Against Unbeatable, because the values on the board assume perfect replies. */
  async function playOn() {
    const options = {
      opponent: "bot",
      level: "unbeatable",
      bestOf: 1,
      variant: line.variant,
      mark: analysis.positions[at].next?.mark,
      start: { opener: line.opener, moves: line.moves.slice(0, at) },
    };
    await startGame({ ...options, name: preferences().name })
      .catch((error) => (codeOf(error) === "bad_name" ? startGame(options) : Promise.reject(error)))
      .catch((error) => toast(errorText(codeOf(error))));
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: total }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(to);
  }

  // It opens where there is most to learn: just before the first mistake.
  go(Math.max(0, analysis.moves.findIndex(isMistake)));
  const share = h("details", {}, h("summary", {}, t("share.share")), shareBox(`${shareBase}review?${lineQuery(line)}`));
  return h(
    "div",
    { class: "stepper", tabindex: -1, onkeydown },
    h("div", {}, board.element, legend),
    h("div", { class: "stack" }, caption, steps, retry, share),
  );
}
