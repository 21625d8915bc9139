/** @import { RoomSession } from "../../model/room/room-session.js" */
import { t } from "../../core/i18n.js";
import { catchBack } from "../../core/navigation.js";
import { areAllSolved, progressOf } from "../../model/puzzles/progress.js";
import { today } from "../../model/puzzles/streak.js";
import { button } from "../../ui/buttons.js";
import { createPuzzleScreen } from "../puzzles/loading.js";

/**
 * A pause, a position to discuss and the event's end all want the class's attention.
 * @param {RoomSession} session
 */
export function hasTimeForPuzzles({ room, isPlayer, you }) {
  return isPlayer && !you.table && !room.paused && !room.moment && room.phase !== "finished";
}

/**
 * Today's puzzles, and then more, for a player who has no match. The room's socket stays open behind them.
 * @param {RoomSession} session
 * @param {() => void} close
 * @param {AbortSignal} signal
 */
export function createWaitingPuzzles(session, close, signal) {
  const exit = button({ id: "back", label: t("room.puzzles.close"), icon: "close", style: "round", run: close });
  const caption = () => (session.me?.status === "waiting" ? t("room.puzzles.waiting") : null);
  const kind = areAllSolved(progressOf("daily", today().day)) ? "extra" : "daily";
  catchBack(close, signal);
  return createPuzzleScreen(kind, { exit, caption, watch: (redraw, until) => session.watch(redraw, until) }, signal);
}
