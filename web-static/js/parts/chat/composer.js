/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { html, toElement } from "../../ui/html.js";
import { toast } from "../../ui/notices.js";

const MOST_BYTES = 2000;

/**
 * Unsent words, by lobby, which outlive the sheet.
 * @type {Map<string, string>}
 */
const drafts = new Map();

/**
 * The box to type in. The words stay in it until the server sends them back.
 * @param {Session} session
 */
export function createComposer(session) {
  const element = toElement(
    html`<form class="inline-form" @submit=${submit}>
      <input
        value=${drafts.get(session.code) ?? ""}
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        aria-label=${t("chat.message")}
        placeholder=${t("chat.message")}
      />
      <button class="button primary">${t("chat.send")}</button>
    </form>`,
  );
  const input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
  /** @type {{text: string, afterSeq: number} | null} */
  let unconfirmed = null;

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const text = input.value;
    if (!text.trim() || text === unconfirmed?.text) return;
    if (new Blob([text]).size > MOST_BYTES) return toast(t("chat.tooLong"));
    if (session.send({ type: "chat", text })) unconfirmed = { text, afterSeq: session.chat.at(-1)?.seq ?? -1 };
  }

  function clearOnceConfirmed() {
    if (!unconfirmed) return;
    const { text, afterSeq } = unconfirmed;
    const isConfirmed = session.chat.some((line) => line.seq > afterSeq && line.text && line.mark === session.me);
    if (isConfirmed && input.value.startsWith(text)) input.value = input.value.slice(text.length);
    if (isConfirmed || session.connection !== "open") unconfirmed = null;
  }

  /**
   * @param {string} code
   * @param {Event} event
   */
  function explainRefusal(code, event) {
    if (unconfirmed && code === "bad_request") {
      event.preventDefault();
      toast(t("chat.tooLong"));
    }
    unconfirmed = null;
  }

  /** @param {AbortSignal} signal */
  function listenUntil(signal) {
    session.watch(clearOnceConfirmed, signal);
    session.onRefusal(explainRefusal, signal);
    signal.addEventListener("abort", () => drafts.set(session.code, input.value));
  }

  return { element, listenUntil };
}
