import { createBoard } from "../board/board.js";
import { t } from "../core/i18n.js";
import { button, homeLink, syncButtons } from "../ui/controls.js";
import { fitText, h, refill, set } from "../ui/dom.js";
import { announce, whenLoaded } from "../ui/notices.js";
import { playActions, readyAction, reviewAction } from "./actions.js";
import { listenForKeys, withoutDoubleTaps } from "./input.js";
import { createProgress, createScoreboard } from "./scoreboard.js";
import { statusText } from "./words.js";

/** @param {Session} session */
export function menuButton(session) {
  const run = () => whenLoaded(import("./menu.js"), (module) => module.openMenu(session));
  return button({ label: t("app.menu"), icon: "menu", style: "round", run });
}

/** The playing screen. @param {Session} session @param {AbortSignal} signal */
export function createTable(session, signal) {
  const { opponent, turnSeconds } = session.game.rules;
  const board = createBoard({ live: true, pick: withoutDoubleTaps(play) });
  const [progress, scoreboard] = [createProgress(session), createScoreboard(session)];
  const status = h("p", { class: "status" });
  const note = h("p", { class: "note" });
  const actions = h("div", { class: "actions" });
  const tools = h("div", { class: "tools" }, menuButton(session));
  const turn = h("div", { class: "turn" }, status);

  // Parts that most first moves don't need load on demand, and draw once they are there.
  /** @type {import("../coach/coach.js").Coach | undefined} */ let coach;
  /** @type {import("../friend/chat.js").Chat | undefined} */ let chat;
  /** @type {(() => Note | null) | undefined} */ let prompt;
  /** @type {Promise<unknown> | undefined} */ let coachLoad;
  /** @type {Promise<unknown> | undefined} */ let promptLoad;
  /** @template M @param {Promise<M>} module @param {(module: M) => unknown} start */
  const add = (module, start) => whenLoaded(module, async (it) => signal.aborted || (await start(it), draw()));
  const loadCoach = () => (coachLoad ??= add(import("../coach/coach.js"), (it) => (coach = new it.Coach(session))));
  const hint = () => loadCoach().then(() => coach?.hint());
  if (turnSeconds) add(import("./clock.js"), (it) => turn.append(it.createClock(session, signal)));
  if (opponent === "friend") {
    add(import("../friend/chat.js"), (it) => tools.prepend((chat = new it.Chat(session, scoreboard.pop)).button));
  }

  /** @param {number} cell */
  function play(cell) {
    const { game, mover, pending } = session;
    if (!mover || pending || game.round.board[cell] !== ".") return false;
    session.insist({ type: "move", turn: game.turn, cell });
    return true;
  }

  let noteId = "";
  function draw() {
    const { game, mover, pending, me, marks } = session;
    const { round } = game;
    if (!round) return;
    // Fetched during the round, so that they are there when needed even if the network isn't.
    const underWay = round.result || round.moves.length > round.given + 1;
    if (underWay) loadCoach();
    if (opponent === "friend" && (underWay || game.offer || session.isOffline("X") || session.isOffline("O"))) {
      promptLoad ??= add(import("../friend/prompts.js"), (it) => (prompt = it.createPrompts(session, signal)));
    }

    const advice = coach?.note();
    const shown = prompt?.() ?? chat?.note() ?? advice ?? standingNote(session);
    const cell = pending?.cell;
    board.draw({
      ...round,
      playable: pending ? null : mover,
      pending: mover && cell !== undefined ? { cell, mark: mover } : null,
      last: round.moves.at(-1),
      flags: advice?.flags,
    });
    progress.draw();
    scoreboard.draw();
    set(status, { "data-mark": round.toMove ?? (game.match.result ?? round.result)?.winner });
    write(status, statusText(game, me));
    set(note, { "data-tone": shown.tone });
    write(note, shown.text);
    // Advice that comes back after a passing message is not news.
    const id = shown.id ?? shown.text;
    if (!shown.silent && id !== noteId) announce(shown.text);
    if (!shown.silent) noteId = id;

    const hadFocus = actions.contains(document.activeElement);
    const between = [...(marks.length ? [readyAction(session)] : []), reviewAction(session)];
    const during = opponent === "friend" ? (chat?.quickReactions() ?? []) : playActions(session, hint);
    syncButtons(actions, shown.actions ?? (round.result ? between : during));
    if (hadFocus && !actions.contains(document.activeElement)) board.focus();
  }

  listenForKeys({ play, steer: board.steer, next: () => readyAction(session).run() }, signal);
  const resizes = new ResizeObserver(() => [status, note].forEach(fitText));
  [status, note].forEach((box) => resizes.observe(box));
  signal.addEventListener("abort", () => resizes.disconnect());
  session.watch(draw, signal);
  return h(
    "div",
    { class: "table" },
    h("div", { class: "bar" }, homeLink(), progress.element, tools),
    scoreboard.element,
    turn,
    h("div", { class: "stage" }, board.element),
    h("div", { class: "dock" }, note, actions),
  );
}

/** @param {HTMLElement} box @param {string} text */
function write(box, text) {
  if (refill(box, text, () => [h("span", {}, text)])) fitText(box);
}

/** What the note says when nothing else is happening. @param {Session} session @returns {Note} */
function standingNote({ game: { round, rules, seats }, marks }) {
  if (!marks.length) return { text: t("note.watching"), silent: true };
  if (!round.nextToVanish || round.result) return { text: "", silent: true };
  const fresh = round.moves.length < 2;
  const beatable = !seats[round.opener].bot && [seats.X.bot, seats.O.bot].includes("unbeatable");
  if (fresh && beatable) return { text: t("level.caveat") };
  return { text: t(fresh && rules.tiebreak ? "note.tiebreak" : "note.vanishing") };
}
