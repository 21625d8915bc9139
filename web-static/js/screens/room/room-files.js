// A room's words and styles are fetched when one is first shown, so that other games don't wait for them.
import { RequestError } from "../../core/errors.js";
import { loadRoomWords } from "../../core/i18n.js";
import { assetUrl } from "../../core/site.js";

/** @type {Promise<boolean> | null} */
let styles = null;

/** @returns {Promise<boolean>} whether the stylesheet came */
function addStylesheet() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: assetUrl("css/rooms.css") });
  return new Promise((resolve) => {
    link.onload = () => resolve(true);
    link.onerror = () => {
      link.remove();
      styles = null;
      resolve(false);
    };
    document.head.append(link);
  });
}

/** A link doesn't say why it failed, so only the words can show that the server has another build by now. */
export async function loadRoomFiles() {
  styles ??= addStylesheet();
  const [hasStyles] = await Promise.all([styles, loadRoomWords()]);
  if (!hasStyles) throw new RequestError("network");
}
