/** @import { LobbyChoices } from "../../model/rule-changes.js" */
/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { botLevel, canChangeGame, changeGame, changesFrom, currentChoices } from "../../model/rule-changes.js";
import { button } from "../../ui/buttons.js";
import { html, nothing } from "../../ui/html.js";
import { toast } from "../../ui/notices.js";
import { paceField } from "../../ui/pace-field.js";
import { openSheet } from "../../ui/sheet.js";
import { gamePicker, levelPicker, matchFields } from "./game-fields.js";

/** @param {Session} session */
function submitLabel({ game: { phase, rules, strangers } }) {
  if (phase === "waiting") return t("menu.save");
  if (strangers) return t("change.propose.stranger");
  return t(rules.opponent === "friend" ? "change.propose" : "change.start");
}

/**
 * The sheet closes by itself when a match begins.
 * @param {Session} session
 */
export function openChangeGame(session) {
  let chosen = currentChoices(session.game);
  const sheet = openSheet({ title: t("change.title"), className: "with-foot", content });
  session.watch(() => (canChangeGame(session) ? sheet.draw() : sheet.close()), sheet.signal);
  sheet.signal.addEventListener("abort", () => !canChangeGame(session) && hasChanges() && toast(t("change.tooLate")));

  function hasChanges() {
    return Object.keys(changesFrom(session.game, chosen)).length > 0;
  }

  function content() {
    const { game, outbox } = session;
    const disabled = !hasChanges() || outbox.count("game") > 0;
    const hasLevel = botLevel(game) !== null;
    const hasPace = game.rules.opponent === "friend" && !game.strangers;
    return html`${gamePicker(chosen, change)} ${hasLevel ? levelPicker(chosen, change) : nothing}
      ${hasPace ? paceField(chosen.pace, (pace) => change({ pace })) : nothing}
      ${matchFields(chosen, change, { hasLevel, mustEnd: game.strangers, hidesClock: chosen.pace === "slow" })}
      <div class="sheet-foot">
        <p class="aside" ?hidden=${game.phase !== "roundOver"}>${t("change.restarts")}</p>
        ${button({ label: submitLabel(session), style: "primary", disabled, run: submit })}
      </div>`;
  }

  /** @param {Partial<LobbyChoices>} changes */
  function change(changes) {
    chosen = { ...chosen, ...changes };
    sheet.draw();
  }

  function submit() {
    sheet.close();
    changeGame(session, changesFrom(session.game, chosen));
  }
}
