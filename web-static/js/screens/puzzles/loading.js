// The puzzles' script, words and styles are fetched when they are first shown, with the engine that makes them.

/** @import { SetKind } from "../../model/puzzles/progress.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { ShowScreen } from "../types.js" */
import { t } from "../../core/i18n.js";
import { successiveRuns } from "../../core/lifetime.js";
import { queryValue, replaceAddress } from "../../core/navigation.js";
import { setTitle } from "../../core/site.js";
import { engine } from "../../model/engine.js";
import { gameFiles } from "../../model/game-files.js";
import { puzzleFiles } from "../../model/puzzles/progress.js";
import { homeLink } from "../../ui/buttons.js";
import { keepingFocus } from "../../ui/focus.js";
import { html, nothing, toElement } from "../../ui/html.js";
import { createPanel } from "../../ui/panel.js";

/**
 * What the puzzles have around them: nothing, or a room.
 * @typedef {object} PuzzleSurroundings
 * @property {Content} exit the control in the top corner that leads away
 * @property {() => string | null} [caption] stands under the title, in place of the date
 * @property {(redraw: () => void, signal: AbortSignal) => void} [watch] says when the caption may have changed
 * @property {(kind: SetKind) => void} [onOpen] told of each set that is shown
 */

/**
 * One set of puzzles after another.
 * @param {SetKind} firstKind
 * @param {PuzzleSurroundings} surroundings
 * @param {AbortSignal} signal
 */
export function createPuzzleScreen(firstKind, surroundings, signal) {
  const beginSet = successiveRuns(signal);
  const element = toElement(html`<div></div>`);
  const panel = createPanel("hero");
  const waiting = toElement(
    html`<div class="page">
      <div class="bar">${surroundings.exit}</div>
      <h1 class="hidden-visually">${t("daily.title")}</h1>
      ${panel.element}
    </div>`,
  );
  const show = (/** @type {Element} */ scene) => keepingFocus(() => element.replaceChildren(scene));

  /**
   * @param {SetKind} kind
   * @param {AbortSignal} setSignal
   */
  async function load(kind, setSignal) {
    const [script] = await Promise.all([puzzleFiles.load(), gameFiles.load(), engine.start()]);
    const set = await script.PuzzleSet.open(kind);
    if (setSignal.aborted) return nothing;
    surroundings.onOpen?.(kind);
    show(script.createPuzzles(set, surroundings, open, setSignal));
    return nothing;
  }

  /**
   * The set before stays in view for the moment that this takes.
   * @param {SetKind} kind
   */
  function open(kind) {
    const setSignal = beginSet();
    panel.load(() =>
      load(kind, setSignal).catch((error) => {
        if (!setSignal.aborted) show(waiting);
        throw error;
      }),
    );
  }

  show(waiting);
  open(firstKind);
  return element;
}

/** @type {ShowScreen} */
export function showDaily(main, signal) {
  const onOpen = (/** @type {SetKind} */ kind) => replaceAddress(kind === "daily" ? "daily" : "daily?more");
  const firstKind = queryValue("more") === null ? "daily" : "extra";
  setTitle(t("daily.title"));
  main.replaceChildren(createPuzzleScreen(firstKind, { exit: homeLink(), onOpen }, signal));
}
