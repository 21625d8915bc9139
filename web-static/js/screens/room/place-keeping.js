/** @import { RoomSession } from "../../model/room/room-session.js" */
import { t } from "../../core/i18n.js";
import { historyEntry, keepInHistory, restartScreen } from "../../core/navigation.js";
import { isStorageWorking } from "../../core/storage.js";
import { adoptKey } from "../../model/keys.js";
import { forgetGame, saveGame } from "../../model/saved-games.js";
import { toast } from "../../ui/notices.js";
import { rejectOfferedKey } from "../device-links.js";

/**
 * Remembers a room in which this tab has a place, or which it runs. A removed player keeps their key, which is what
 * keeps them out, and what lets the organiser bring them back.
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
    if (!isOnTrial || saved) return;
    rejectOfferedKey();
    restartScreen();
  }, signal);
}

/**
 * Asks for a place on behalf of a removed player, whose own key may not. The session's key replaces that one only if
 * the organiser agrees.
 * @param {RoomSession} session
 * @param {string} player
 * @param {AbortSignal} signal
 */
export function askWithSpareKey(session, player, signal) {
  const { code, key, requests } = session;
  session.watch(() => {
    if (session.connection !== "open" || !historyEntry().spareKey) return;
    if (session.you.player) {
      saveGame(code, { key });
      keepInHistory({ key, spareKey: undefined });
    } else if (!session.you.asking && !requests.has("askPlace")) {
      keepInHistory({ spareKey: undefined });
      restartScreen();
    }
  }, signal);
  requests.add({ type: "askPlace", player });
}
