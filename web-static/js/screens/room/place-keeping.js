/** @import { RoomSession } from "../../model/room/room-session.js" */
import { t } from "../../core/i18n.js";
import { restartScreen } from "../../core/navigation.js";
import { isStorageWorking } from "../../core/storage.js";
import { adoptKey, replaceKey } from "../../model/keys.js";
import { forgetGame, savedGame, saveGame } from "../../model/saved-games.js";
import { toast } from "../../ui/notices.js";
import { rejectOfferedKey } from "../device-links.js";

/**
 * Remembers a room in which this tab has a place, or which it runs.
 * @param {RoomSession} session
 * @param {boolean} isOnTrial
 * @param {AbortSignal} signal
 */
export function keepPlace(session, isOnTrial, signal) {
  const { code, key } = session;
  let saved = "";

  function save() {
    const room = { title: session.room.title, format: session.room.format };
    if (JSON.stringify(room) === saved) return;
    if (!saved && isOnTrial) adoptKey(code, key);
    if (!saved && !isStorageWorking()) toast(t("storage.blocked"));
    saved = JSON.stringify(room);
    saveGame(code, { room });
  }

  session.watch(() => {
    if (session.connection === "missing") return forgetGame(code);
    if (!session.state) return;
    if (session.you.organiser || session.you.player) return save();
    // A new event drops those who were removed, and their keys stay barred.
    const hasLostPlace = saved || savedGame(code).room;
    if (isOnTrial && !saved) rejectOfferedKey();
    else if (hasLostPlace) replaceKey(code);
    else return;
    restartScreen();
  }, signal);
}
