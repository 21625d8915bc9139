import { savedGame, saveGame } from "../core/games.js";
import { t } from "../core/i18n.js";
import { seatName } from "../table/words.js";
import { button, toggle } from "../ui/controls.js";
import { bdi, h, loadStyles, refill, set } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { openSheet } from "../ui/sheet.js";
import { lineText, reactionAction, REACTIONS } from "./chat.js";

/** Unsent words, by lobby, which outlive the sheet. @type {Record<string, string>} */
const drafts = {};

/** @param {Session} session */
export async function openChat(session) {
  await loadStyles("chat");
  return openSheet(t("chat.title"), ({ signal }) => conversation(session, signal), "chat");
}

/** @param {Session} session @param {AbortSignal} signal */
function conversation(session, signal) {
  const { code, me } = session;
  const log = h("ul", { class: "chat-log", tabindex: 0, "aria-label": t("chat.title") });
  const reactions = Object.keys(REACTIONS).map((id) => button(reactionAction(session, id)));
  const typing = session.game.rules.chat === "all";
  const controls = h(
    "div",
    { class: "stack" },
    h("div", { class: "reactions" }, ...reactions),
    typing && composer(session, signal),
  );
  const mute = toggle(t("chat.mute"), !!savedGame(code).chatMuted, (chatMuted) => {
    saveGame(code, { chatMuted });
    session.changed();
  });

  session.watch(() => {
    const { chatMuted, chatRead } = savedGame(code);
    const last = session.chat.at(-1)?.seq;
    controls.hidden = !me || !!chatMuted;
    const empty = chatMuted ? t("chat.muted") : last === undefined && t("chat.empty");
    const lines = () =>
      empty ? [h("li", { class: "aside" }, empty)] : session.chat.map((line) => lineItem(session, line));
    if (refill(log, empty || `${last}`, lines)) requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
    if (last === undefined || last === chatRead) return;
    saveGame(code, { chatRead: last });
    queueMicrotask(() => session.changed());
  }, signal);
  return [log, controls, mute];
}

/** @param {Session} session @param {ChatLine} line */
function lineItem(session, line) {
  const words = bdi([REACTIONS[line.reaction ?? ""], lineText(line)].filter(Boolean).join(" "));
  const className = `line ${line.mark}${line.mark === session.me ? " mine" : ""}`;
  return h("li", { class: className }, h("b", {}, bdi(seatName(session.game, line.mark))), words);
}

/** The words stay in the box until the server sends them back. @param {Session} session @param {AbortSignal} signal */
function composer(session, signal) {
  const { code } = session;
  const input = h("input", { value: drafts[code], dir: "auto", autocomplete: "off", enterkeyhint: "send" });
  set(input, { "aria-label": t("chat.message"), placeholder: t("chat.message") });
  /** @type {{text: string, after: number} | null} */
  let sent = null;

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = input.value;
    if (!text.trim() || text === sent?.text) return;
    if (new Blob([text]).size > 2000) return toast(t("chat.tooLong"));
    if (session.send("chat", { text })) sent = { text, after: session.chat.at(-1)?.seq ?? -1 };
  }
  session.watch(() => {
    const mine = sent;
    if (mine && session.chat.some((line) => line.seq > mine.after && line.text && line.mark === session.me)) {
      if (input.value.startsWith(mine.text)) input.value = input.value.slice(mine.text.length);
      sent = null;
    }
    if (session.link !== "open") sent = null;
  }, signal);
  /** @param {Event} event */
  function refused(event) {
    if (sent && /** @type {CustomEvent} */ (event).detail === "bad_request") {
      event.preventDefault();
      toast(t("chat.tooLong"));
    }
    sent = null;
  }
  session.addEventListener("refusal", refused, { signal });
  signal.addEventListener("abort", () => (drafts[code] = input.value));
  return h("form", { class: "inline-form", onsubmit }, input, h("button", { class: "button primary" }, t("chat.send")));
}
