/** @import { ChatMessage } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Content } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { lastMessage } from "../../model/chat-messages.js";
import { savedGame, saveGame } from "../../model/saved-games.js";
import { canTalk, unsentTexts } from "../../model/talk.js";
import { seatName } from "../../model/words.js";
import { button, buttons } from "../../ui/buttons.js";
import { toggle } from "../../ui/fields.js";
import { find, html, nothing, repeat, verbatim } from "../../ui/html.js";
import { openSheet } from "../../ui/sheet.js";
import { reactionAction, REACTIONS, symbolOf, wordsOf } from "./reactions.js";

/** A reader who is further than this from the end is reading, and is left where they are. */
const NEAR_THE_END_PIXELS = 24;

/**
 * @param {Session} session
 * @param {ChatMessage} message
 */
function messageTemplate({ game, me }, message) {
  const words = [symbolOf(message), wordsOf(message)].filter(Boolean).join(" ");
  return html`<li class="line ${message.mark}${message.mark === me ? " mine" : ""}">
    <b>${verbatim(seatName(game, message.mark))}</b>
    <bdi>${words}</bdi>
  </li>`;
}

/**
 * @param {Session} session
 * @param {boolean} isMuted
 */
function messagesTemplate(session, isMuted) {
  if (isMuted) return html`<li class="aside">${t("chat.muted")}</li>`;
  const said = repeat(
    session.chat,
    (message) => message.seq,
    (message) => messageTemplate(session, message),
  );
  const unsent = unsentTexts(session).map(
    (text) => html`<li class="line ${session.me} mine unsent"><b>${t("app.sending")}</b><bdi>${text}</bdi></li>`,
  );
  const isEmpty = session.chat.length + unsent.length === 0;
  return [said, unsent, isEmpty ? html`<li class="aside">${t("chat.empty")}</li>` : nothing];
}

/**
 * @param {Session} session
 * @param {Element} composer
 * @param {Content} wayToNewMessages
 */
function conversationTemplate(session, composer, wayToNewMessages) {
  const isMuted = Boolean(savedGame(session.code).chatMuted);
  const reactions = REACTIONS.map((id) => reactionAction(session, id));

  /** @param {boolean} chatMuted */
  function setMuted(chatMuted) {
    saveGame(session.code, { chatMuted });
    session.notify();
  }

  return html`<ul class="chat-log" tabindex="0" aria-label=${t("chat.title")}>
      ${messagesTemplate(session, isMuted)}
    </ul>
    <div class="new-lines">${wayToNewMessages}</div>
    <div class="stack" ?hidden=${!canTalk(session) || isMuted}>
      <div class="reactions">${buttons(reactions)}</div>
      ${session.game.rules.chat === "all" ? composer : nothing}
    </div>
    ${toggle({ label: t("chat.mute"), checked: isMuted, change: setMuted })}`;
}

/** @param {Session} session */
function markAsRead(session) {
  const newest = lastMessage(session.chat)?.seq;
  if (newest === undefined || newest === savedGame(session.code).chatRead) return;
  saveGame(session.code, { chatRead: newest });
  // The other watchers are told once the change that brought the message has reached them all.
  queueMicrotask(() => session.notify());
}

/**
 * @param {Session} session
 * @param {Element} composer
 */
export function openChat(session, composer) {
  let hasUnseenMessages = false;
  let messagesShown = { seq: lastMessage(session.chat)?.seq, unsent: 0 };
  const sheet = openSheet({ title: t("chat.title"), className: "chat", content });
  const log = find(sheet.element, ".chat-log");

  function content() {
    const wayToNewMessages = button({ label: t("chat.newer"), style: "primary", run: scrollToEnd });
    return conversationTemplate(session, composer, hasUnseenMessages ? wayToNewMessages : nothing);
  }

  function isAtEnd() {
    return log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END_PIXELS;
  }

  function scrollToEnd() {
    log.scrollTop = log.scrollHeight;
  }

  function update() {
    const messages = { seq: lastMessage(session.chat)?.seq, unsent: unsentTexts(session).length };
    const followsEnd = isAtEnd() || messages.unsent > messagesShown.unsent;
    hasUnseenMessages = !followsEnd && (hasUnseenMessages || messages.seq !== messagesShown.seq);
    messagesShown = messages;
    sheet.draw();
    if (!followsEnd) return;
    scrollToEnd();
    markAsRead(session);
  }

  // On a touch screen the keyboard would cover the chat.
  if (matchMedia("(hover: hover)").matches) composer.querySelector("input")?.focus();
  scrollToEnd();
  log.addEventListener("scroll", () => hasUnseenMessages && isAtEnd() && update());
  session.watch(update, sheet.signal);
}
