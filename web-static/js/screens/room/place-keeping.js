/** @import { RoomSession } from "../../model/room/room-session.js" */
import { t } from "../../core/i18n.js";
import { historyEntry, keepInHistory, restartScreen } from "../../core/navigation.js";
import { adoptKey, forgetOfferedKey } from "../../model/keys.js";
import { areSeatsSaved, forgetGame, savedGame, saveGame } from "../../model/saved-games.js";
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

  /**
   * A browser that has one of a room's two roles keeps it, and gains the link's.
   * @returns {boolean} whether it now has both
   */
  function addRole() {
    const known = savedGame(code);
    if (!known.room || known.key === key) return false;
    if (session.you.organiser) saveGame(code, { organiserKey: key });
    else if (known.onlyOrganises) saveGame(code, { key, organiserKey: known.key });
    return session.you.organiser || Boolean(known.onlyOrganises);
  }

  function save() {
    const { room, you } = session;
    const entry = { room: { title: room.title, format: room.format }, onlyOrganises: you.organiser && !you.player };
    if (JSON.stringify(entry) === saved) return;
    const isFirst = !saved;
    saved = JSON.stringify(entry);
    if (isFirst && isOnTrial) {
      if (addRole()) {
        forgetOfferedKey();
        return restartScreen();
      }
      adoptKey(code, key);
    }
    saveGame(code, entry);
    if (isFirst && !areSeatsSaved()) toast(t("storage.blocked"));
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
