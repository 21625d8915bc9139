/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { roundId } from "../../model/rounds.js";
import { seatName } from "../../model/words.js";
import { button } from "../../ui/buttons.js";
import { html, withBdi } from "../../ui/html.js";
import { openSheet } from "../../ui/sheet.js";

/**
 * Asks before resigning. The question goes away if the round ends by itself.
 * @param {Session} session
 */
export function confirmResignation(session) {
  const askedAbout = roundId(session.game.round);
  const name = seatName(session.game, session.me ?? session.mover ?? "X");
  const sheet = openSheet({
    title: t("action.resign"),
    content: () =>
      html`<p>${withBdi(t("action.resign.confirm", { name }))}</p>
        <div class="row">
          ${button({ label: t("app.cancel"), run: cancel })}
          ${button({ label: t("action.resign"), style: "danger", run: resign })}
        </div>`,
  });

  function cancel() {
    sheet.close();
  }

  function resign() {
    sheet.close();
    session.send({ type: "resign", turn: session.turn });
  }

  session.watch(() => {
    const { round } = session.game;
    if (!round || round.result || roundId(round) !== askedAbout) sheet.close();
  }, sheet.signal);
}
