import { codeOf } from "../../core/errors.js";
import { errorText, t } from "../../core/i18n.js";
import { button } from "../../ui/buttons.js";
import { toast } from "../../ui/notices.js";

const DOWNLOAD_MS = 10 * 60_000;

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads the file only once the reader has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {() => File | Promise<File>} makeFile */
export function downloadButton(makeFile) {
  async function run() {
    try {
      save(await makeFile());
    } catch (error) {
      toast(errorText(codeOf(error)));
    }
  }
  return button({ label: t("room.download"), icon: "download", ignoresSecondTap: true, run });
}
