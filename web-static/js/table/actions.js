import { t } from "../core/i18n.js";
import { whenLoaded } from "../ui/notices.js";
import { markOfMove } from "./words.js";

/** @param {Session} session @returns {Action} */
export function readyAction(session) {
  const { game, marks, pending } = session;
  const ready = game.seats[marks[0]]?.ready;
  const disabled = !game.round.result || !marks.length || ready || !!pending;
  const again = game.phase === "matchOver" || game.rules.bestOf === 0;
  const label = t(ready ? "action.waiting" : again ? "action.again" : "action.next");
  const run = () => disabled || session.insist({ type: "ready", turn: game.turn });
  return { id: "ready", label, style: "primary", disabled, run };
}

/** @param {Session} session @returns {Action} */
export function reviewAction(session) {
  const run = () => whenLoaded(import("../coach/review.js"), (module) => module.openReview(session));
  return { id: "review", label: t("action.review"), icon: "review", run };
}

/** @param {Session} session @param {Offer["what"]} what */
export function canOffer({ game, me }, what) {
  return !game.offer && !game.declined.some((offer) => offer.by === me && offer.what === what);
}

/** @param {Session} session @returns {Action} */
export function undoAction(session) {
  const { round, rules } = session.game;
  const hasMoved = round.moves.some(
    (_, index) => index >= round.given && session.marks.includes(markOfMove(round, index)),
  );
  return {
    id: "undo",
    label: t(rules.opponent === "friend" ? "action.undo.ask" : "action.undo"),
    icon: "undo",
    disabled: !hasMoved || !canOffer(session, "undo"),
    run: () => session.act("offer", { what: "undo" }),
  };
}

/** The buttons under the board, against the computer or on one device. @param {Session} session @param {() => void} hint @returns {Action[]} */
export function playActions(session, hint) {
  if (!session.marks.length) return [];
  return [
    { id: "hint", label: t("action.hint"), icon: "hint", disabled: !session.mover, run: hint },
    undoAction(session),
  ];
}
