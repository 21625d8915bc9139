/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { isFarTooLong, say, tidyText } from "../../model/talk.js";
import { find, html, toElement } from "../../ui/html.js";
import { toast } from "../../ui/notices.js";

/**
 * The box to type in. A message leaves it at once, and comes back if the server refuses it.
 * @param {Session} session
 */
export function createComposer(session) {
  const element = toElement(
    html`<form class="inline-form" @submit=${submit}>
      <input
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        aria-label=${t("chat.message")}
        placeholder=${t("chat.message")}
      />
      <button class="button primary">${t("chat.send")}</button>
    </form>`,
  );
  const input = /** @type {HTMLInputElement} */ (find(element, "input"));

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const text = tidyText(input.value);
    if (!text) return;
    if (isFarTooLong(text)) return toast(t("chat.tooLong"));
    const giveBack = () => (input.value = `${text} ${input.value}`.trim());
    if (say(session, text, giveBack)) input.value = "";
  }

  return element;
}
