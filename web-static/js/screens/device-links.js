// Decides which key a tab shows.
import { t } from "../core/i18n.js";
import { forgetOfferedKey, keyFor, offeredKey } from "../model/keys.js";
import { toast } from "../ui/notices.js";

export function rejectOfferedKey() {
  forgetOfferedKey();
  toast(t("seat.badLink"));
}

/**
 * A device link's key is on trial until the server has answered.
 * @param {string} code
 */
export function chooseKey(code) {
  const offered = offeredKey();
  if (offered?.isWellFormed) return { key: offered.key, isOnTrial: true };
  if (offered) rejectOfferedKey();
  return { key: keyFor(code), isOnTrial: false };
}
