/** @import { LobbyOptions } from "../model/new-lobby.js" */
import { t } from "../core/i18n.js";
import { gamePath, isOnDevice } from "../model/device/copies.js";
import { createOrPreview, isPreviewed } from "../model/new-lobby.js";
import { createRoom } from "../model/room/rooms.js";
import { departAfter } from "../ui/departures.js";
import { toast } from "../ui/notices.js";

/**
 * Makes a lobby and goes there.
 * @param {LobbyOptions} options
 */
export function startGame(options) {
  async function create() {
    const code = await createOrPreview(options);
    if (isPreviewed(code)) return `d/${code}`;
    if (isOnDevice(code)) toast(t("device.stays"));
    return gamePath(code);
  }
  return departAfter(create, { created: true });
}

/** Makes a room and goes there. */
export function startGroup() {
  return departAfter(async () => `r/${await createRoom()}`);
}
