/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { currentPath, redirect, replaceAddress, restartScreen } from "../../core/navigation.js";
import { isOnDevice } from "../../model/device/copies.js";
import { adoptKey } from "../../model/keys.js";
import { answerOtherTabs } from "../../model/other-tabs.js";
import { areSeatsSaved, forgetGame, savedGame, saveGame } from "../../model/saved-games.js";
import { toast } from "../../ui/notices.js";
import { rejectOfferedKey } from "../device-links.js";

/**
 * Goes to the device's game, if it has taken another code because the server's was played on too.
 * @param {string} code
 * @returns {boolean} whether it has
 */
export function followSeparatedGame(code) {
  const { deviceCode } = savedGame(code);
  if (!deviceCode || !isOnDevice(deviceCode)) return false;
  queueMicrotask(() => redirect(`d/${deviceCode}`));
  toast(t("device.separated"));
  return true;
}

/**
 * Remembers the seat that a tab holds, and keeps the address on the game's present home.
 * @param {Session} session
 * @param {boolean} isOnTrial
 * @param {AbortSignal} signal
 */
export function keepSeat(session, isOnTrial, signal) {
  const { code, key } = session;
  let isSaved = false;

  function save() {
    isSaved = true;
    if (isOnTrial) adoptKey(code, key);
    saveGame(code, { marks: session.marks, opponent: session.game.rules.opponent });
    // The invitation has the warning on its page.
    if (session.state?.round && !areSeatsSaved()) toast(t("storage.blocked"));
  }

  answerOtherTabs(code, () => session.isSeated, signal);
  session.watch(() => {
    const hasDeviceAddress = currentPath() === `d/${code}`;
    if (!hasDeviceAddress && isOnDevice(code)) replaceAddress(`d/${code}`);
    if (session.connection === "missing") {
      const livesOn = isOnDevice(code) || (hasDeviceAddress && followSeparatedGame(code));
      return livesOn || forgetGame(code);
    }
    if (!session.state || isSaved) return;
    if (session.isSeated) return save();
    if (!isOnTrial) return;
    rejectOfferedKey();
    restartScreen();
  }, signal);
}
