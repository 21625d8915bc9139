/** @import { RoomSession } from "../../model/room/room-session.js" */
/** @import { Action } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { restartScreen } from "../../core/navigation.js";
import { savePreferences } from "../../core/preferences.js";
import { replaceKey } from "../../model/keys.js";
import { playerName } from "../../model/room/room-words.js";
import { openConfirmation } from "../../ui/sheet.js";

/**
 * A school's laptop remembers whoever had it last. This forgets their place here, and leaves it as it is in the room.
 * @param {RoomSession} session
 * @returns {Action[]} one or none
 */
export function otherPersonActions({ code, me, isPlayer, you }) {
  if (!me || !isPlayer || you.organiser) return [];
  const name = playerName(me);
  const label = t("room.notMe", { name });

  function confirm() {
    savePreferences({ name: "" });
    replaceKey(code);
    restartScreen();
  }
  const run = () =>
    openConfirmation({ title: label, text: () => t("room.notMe.about", { name }), style: "primary", confirm });
  return [{ id: "not-me", label, icon: "local", run }];
}
