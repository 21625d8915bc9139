/** @import { Attempt } from "../../model/puzzles/attempt.js" */
/** @import { PuzzleSet } from "../../model/puzzles/puzzle-set.js" */
/** @import { Action } from "../../ui/types.js" */
/** @import { PuzzleSurroundings } from "./loading.js" */
import { dayAndMonth, sentences, t } from "../../core/i18n.js";
import { onWake } from "../../core/lifetime.js";
import { followPuzzles } from "../../model/puzzles/progress.js";
import { noonOf, today } from "../../model/puzzles/streak.js";
import { focusLastMove, moveFocusByArrow } from "../../parts/board/focus.js";
import { celebrate } from "../../parts/celebration/celebration.js";
import { gamePicture } from "../../parts/options/game-picture.js";
import { noteText, taskText } from "../../parts/puzzles/guidance.js";
import { resultTemplate, shareResult } from "../../parts/puzzles/result.js";
import { streakTemplate } from "../../parts/puzzles/tile.js";
import { listenForKeys } from "../../parts/table/input.js";
import { button, buttons } from "../../ui/buttons.js";
import { playCue } from "../../ui/cues.js";
import { createView, html, ifTrue, keyed, nothing, withBdi } from "../../ui/html.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { createPuzzleBoard } from "./puzzle-board.js";

/**
 * The screen for one set of three puzzles. It has the layout of a table, with the puzzles in the players' place.
 * @param {PuzzleSet} set
 * @param {PuzzleSurroundings} surroundings
 * @param {(kind: PuzzleSet["kind"]) => void} open goes on to today's set, or to an extra one
 * @param {AbortSignal} signal
 */
export function createPuzzles(set, surroundings, open, signal) {
  const isDaily = set.kind === "daily";
  const boards = new Map(
    set.attempts.map((each) => [each, createPuzzleBoard(each, { redraw, onMove: () => cheer(each) }, signal)]),
  );
  /** Null for the day's result. */
  let shown = set.unsolvedFrom(0) ?? null;
  let said = "";

  const view = createView(
    () =>
      html`<div class="table puzzles">
        <div class="bar">
          <div class="venue">${surroundings.exit}</div>
          <div class="progress">
            <h1>${t(isDaily ? "daily.title" : "puzzle.more")}</h1>
            <small>${withBdi(surroundings.caption?.() ?? (isDaily ? dayAndMonth(noonOf(set.day)) : ""))}</small>
          </div>
          <div class="tools">
            ${isDaily ? streakTemplate(set.day) : button({ ...todayAction(), icon: "flame", style: "round" })}
          </div>
        </div>
        <div class="puzzle-tabs">${set.attempts.map(tabTemplate)}</div>
        <div class="turn X"><p class="status" data-focus-home>${statusText()}</p></div>
        <div class="stage">${shown ? keyed(shown, boards.get(shown)?.template()) : resultTemplate(set)}</div>
        <div class="dock">
          <p class="note" data-refuted=${ifTrue(shown?.phase === "refuted")}>${remarkText()}</p>
          <div class="actions">${buttons(actions())}</div>
        </div>
      </div>`,
  );

  /** @param {Attempt} attempt */
  function tabTemplate(attempt) {
    const { variant } = attempt.puzzle;
    const tick = html`<i data-solved role="img" aria-label=${t("puzzle.solved")}>${icon("tick")}</i>`;
    return html`<button aria-current=${ifTrue(attempt === shown)} @click=${() => show(attempt)}>
      ${gamePicture(variant)}<span>${t(`variant.${variant}`)}</span> ${attempt.phase === "solved" ? tick : nothing}
    </button>`;
  }

  function isOutdated() {
    return isDaily && set.day !== today().day;
  }

  function statusText() {
    return shown && !set.isSolved ? taskText(shown) : t("puzzle.allSolved");
  }

  function remarkText() {
    if (shown && !set.isSolved) return noteText(shown);
    if (!isDaily) return "";
    return t(isOutdated() ? "puzzle.newDay" : "puzzle.tomorrow");
  }

  /** @returns {Action} */
  function todayAction() {
    return { id: "today", label: t("puzzle.today"), icon: "puzzle", run: () => open("daily") };
  }

  /** @returns {Action[]} */
  function actions() {
    const attempt = shown;
    const next = attempt && set.unsolvedFrom(set.attempts.indexOf(attempt));
    if (!attempt || !next) {
      /** @type {Action} */
      const more = { id: "more", label: t("puzzle.more"), icon: "puzzle", run: () => open("extra") };
      if (!isDaily) return [{ ...more, style: "primary" }];
      const label = t("share.share");
      return [{ id: "share", label, icon: "share", style: "primary", run: share }, isOutdated() ? todayAction() : more];
    }
    if (attempt.phase === "solved") {
      return [{ id: "next", label: t("puzzle.next"), style: "primary", run: () => show(next) }];
    }
    if (attempt.phase === "refuted") {
      return [{ id: "retry", label: t("app.retry"), icon: "undo", style: "primary", run: () => attempt.retry() }];
    }
    const disabled = attempt.hasHint;
    return [{ id: "hint", label: t("action.hint"), icon: "hint", disabled, run: () => attempt.showHint() }];
  }

  /** @param {Attempt | null} attempt */
  function show(attempt) {
    shown = attempt;
    redraw();
  }

  function share() {
    show(null);
    shareResult(set);
  }

  function redraw() {
    if (signal.aborted) return;
    view.draw();
    if (shown?.phase === "waiting") return;
    const words = sentences(remarkText(), statusText());
    if (words !== said) announce(words);
    said = words;
  }

  /** @param {Attempt} attempt in which a move has been answered */
  function cheer({ phase }) {
    if (signal.aborted) return;
    if (phase !== "solved") return playCue(phase === "refuted" ? "lost" : "O");
    playCue("won");
    celebrate("X", set.isSolved ? "match" : "round");
  }

  /** Somebody who is solving at midnight may finish, and it counts for the day on which they began. */
  function followDate() {
    const mayFinish = set.isBegun && set.day === today().day - 1;
    if (isOutdated() && !mayFinish) open("daily");
    else set.catchUp().then(redraw, redraw);
  }

  /** @param {(board: Element, attempt: Attempt) => void} use */
  function withBoard(use) {
    const board = view.element.querySelector(".board");
    if (board && shown) use(board, shown);
  }

  listenForKeys(
    {
      isPaused: () => false,
      pressDigit: (index) => shown && boards.get(shown)?.pressDigit?.(index),
      cancel: () => shown?.phase === "refuted" && shown.retry(),
      moveFocus: (event) => withBoard((board, { position }) => moveFocusByArrow(board, position, event)),
      lastMove: () => withBoard(focusLastMove),
      nextRound: () =>
        actions()
          .find(({ id }) => id === "next")
          ?.run(),
    },
    signal,
  );
  onWake(() => isOutdated() && set.isSolved && open("daily"), signal);
  followPuzzles(followDate, signal);
  surroundings.watch?.(redraw, signal);
  set.watch(redraw, signal);
  return view.element;
}
