import { codeOf, isTemporary, RequestError } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { keepTrying, tryAFewTimes } from "../../core/retry.js";
import { button } from "../../ui/buttons.js";
import { toast } from "../../ui/notices.js";

/**
 * For a failure that trying again won't mend, such as a file that an upgrade has removed.
 * @param {unknown} error
 */
function offerReload(error) {
  toast(t("error.network"), button({ label: t("app.reload"), run: () => location.reload() }));
  if (!(error instanceof RequestError)) reportError(error);
}

/**
 * Loads what a person has just asked for. If that fails they are told, and asking again tries again.
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {(module: Module) => void} use
 */
export function loadOnRequest(load, use) {
  tryAFewTimes(load).then(use, (error) => {
    if (isTemporary(codeOf(error))) toast(t("error.network"));
    else offerReload(error);
  });
}

/**
 * Loads what the screen itself needs, and keeps trying for as long as the screen is shown.
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {(module: Module) => void} use
 * @param {AbortSignal} signal
 */
export function loadInBackground(load, use, signal) {
  const loading = keepTrying(
    () => tryAFewTimes(load),
    () => !signal.aborted,
  );
  loading.then((module) => {
    if (module && !signal.aborted) use(module);
  }, offerReload);
}
