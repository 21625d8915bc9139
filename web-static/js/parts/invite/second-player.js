import { t } from "../../core/i18n.js";
import { isOpenInAnotherTab } from "../../model/other-tabs.js";
import { button } from "../../ui/buttons.js";
import { createView, html } from "../../ui/html.js";
import { toast } from "../../ui/notices.js";

/**
 * Offers the other seat to the host, but only while another tab would go on holding their own.
 * @param {string} code
 * @param {() => void} join
 * @param {AbortSignal} signal
 */
export function createSecondPlayerOffer(code, join, signal) {
  let isOffered = false;
  let isChecking = false;
  const view = createView(
    () =>
      html`<div class="card stack" ?hidden=${!isOffered}>
        <p class="aside">${t("invite.second.about")}</p>
        ${button({ label: t("invite.second"), icon: "local", disabled: isChecking, run: accept })}
      </div>`,
  );

  async function check() {
    isChecking = true;
    view.draw();
    isOffered = await isOpenInAnotherTab(code);
    isChecking = false;
    view.draw();
  }

  async function accept() {
    await check();
    if (signal.aborted) return;
    if (isOffered) join();
    else toast(t("invite.second.alone"));
  }

  check();
  return view.element;
}
