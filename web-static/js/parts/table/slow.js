// What the table adds for a game that is played over days.
/** @import { MatchProgress } from "../../model/match-progress.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Action, Note } from "../../ui/types.js" */
import { dotted, t } from "../../core/i18n.js";
import { hasMoved, isSlow, otherMark, owesMove } from "../../model/rounds.js";
import { seatName, statusText } from "../../model/words.js";
import { shareBase, shareMessage } from "../../ui/share.js";

const WARNING_MS = 24 * 3600_000;

/**
 * Sends the friend the link, when it is their turn or the match is over.
 * @param {Session} session
 * @returns {Action[]} one or none
 */
export function tellActions({ game, me }) {
  if (!me || !isSlow(game)) return [];
  const isTheirTurn = owesMove(game, otherMark(me));
  if (!isTheirTurn && !game.match.result) return [];
  const name = seatName(game, otherMark(me));
  const afterMatch = game.seats[me].ready ? t("say.ready", { name: seatName(game, me) }) : statusText(game, null);
  const text = dotted(isTheirTurn ? t("status.yourTurn") : afterMatch, t(`variant.${game.rules.variant}`));
  const run = () => shareMessage({ text, url: `${shareBase()}l/${game.code}` }, t("slow.copied", { name }));
  const style = isTheirTurn ? "primary" : undefined;
  return [{ id: "tell", label: t("slow.tell", { name }), icon: "share", style, ignoresSecondTap: true, run }];
}

/**
 * How the round before this one ended, until the player moves, since they may have been away for it.
 * @param {Session} session
 * @param {MatchProgress} progress
 * @returns {Note | null}
 */
export function lastRoundNote({ game, me }, progress) {
  const outcome = progress.previousOutcome();
  if (!me || !isSlow(game) || game.round.result || game.offer || !outcome || hasMoved(game.round, [me])) return null;
  if (outcome === "drawn") return { text: t("slow.last.drawn") };
  return { text: outcome === me ? t("slow.last.you") : t("slow.last.won", { name: seatName(game, outcome) }) };
}

/**
 * That the friend is waiting: for a rematch, or for a move that they will soon be able to claim.
 * @param {Session} session
 * @returns {Note | null}
 */
export function reminderNote({ game, me, mover, msUntilClaim }) {
  if (!me || !isSlow(game)) return null;
  const name = seatName(game, otherMark(me));
  if (mover && msUntilClaim < WARNING_MS) return { text: t("slow.soon", { name }) };
  return game.match.result && game.seats[otherMark(me)].ready ? { text: t("say.ready", { name }) } : null;
}
