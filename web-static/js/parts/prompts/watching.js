/** @import { Session } from "../../model/session.js" */
/** @import { Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { isArranged, MARKS, otherMark } from "../../model/rounds.js";
import { askedSeat, askForSeat } from "../../model/seats.js";
import { seatName } from "../../model/words.js";

/**
 * A watcher may be a player who lost their key, and can ask for a friend game's offline seat.
 * @param {Session} session
 * @returns {Note | null}
 */
export function lostSeatNote(session) {
  const { game } = session;
  const offline = MARKS.filter((mark) => session.isOffline(mark));
  const takesRequests = game.rules.opponent === "friend" && !isArranged(game);
  if (session.isSeated || session.missedSeat || !takesRequests || offline.length === 0) return null;
  const asked = askedSeat(session);
  if (asked) {
    const name = seatName(game, otherMark(asked));
    return { text: t(offline.length > 1 ? "seat.asked.away" : "seat.asked", { name }), actions: [] };
  }
  const actions = offline.map((mark) => ({
    id: `ask-${mark}`,
    label: t("seat.ask", { name: seatName(game, mark) }),
    run: () => askForSeat(session, mark),
  }));
  return { text: t(offline.length > 1 ? "seat.lost.both" : "seat.lost"), actions };
}

/**
 * Why this tab has no seat, and how a player gets theirs back.
 * @param {Session} session
 * @returns {Note | null}
 */
export function watchingNote({ game, isSeated, missedSeat }) {
  if (isSeated) return null;
  if (missedSeat) return { text: t("note.missedSeat") };
  if (isArranged(game)) return { text: t("note.watching"), silent: true };
  const more = t(game.rules.opponent === "friend" ? "note.watching.friend" : "note.watching.solo");
  return { text: t("note.watching"), more, silent: true };
}
