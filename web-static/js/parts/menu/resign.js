/** @import { Session } from "../../model/session.js" */
import { sentences, t } from "../../core/i18n.js";
import { resign, resigner, wouldLoseMatch } from "../../model/turn-commands.js";
import { otherMark, roundId } from "../../model/rounds.js";
import { seatName } from "../../model/words.js";
import { openConfirmation } from "../../ui/sheet.js";

/**
 * Asks before resigning. The question goes away if the round ends by itself.
 * @param {Session} session
 */
export function confirmResignation(session) {
  const askedAbout = roundId(session.game.round);

  function text() {
    const { game } = session;
    const mark = resigner(session);
    return sentences(
      t("action.resign.confirm", { name: seatName(game, mark) }),
      wouldLoseMatch(session, mark) && t("action.resign.match", { name: seatName(game, otherMark(mark)) }),
    );
  }

  const sheet = openConfirmation({ title: t("action.resign"), text, confirm: () => resign(session) });
  session.watch(() => {
    const { round } = session.game;
    if (round.result || roundId(round) !== askedAbout) sheet.close();
    else sheet.draw();
  }, sheet.signal);
}
