/** @import { ChatMessage } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
import { t } from "../../core/i18n.js";
import { savedGame, saveGame } from "../../model/saved-games.js";
import { seatName } from "../../model/words.js";
import { buttons } from "../../ui/buttons.js";
import { toggle } from "../../ui/fields.js";
import { html, nothing, repeat } from "../../ui/html.js";
import { openSheet } from "../../ui/sheet.js";
import { createComposer } from "./composer.js";
import { reactionAction, REACTIONS, symbolOf, wordsOf } from "./reactions.js";

/**
 * @param {Session} session
 * @param {ChatMessage} line
 */
function lineTemplate({ game, me }, line) {
  const words = [symbolOf(line), wordsOf(line)].filter(Boolean).join(" ");
  return html`<li class="line ${line.mark}${line.mark === me ? " mine" : ""}">
    <b><bdi>${seatName(game, line.mark)}</bdi></b>
    <bdi>${words}</bdi>
  </li>`;
}

/**
 * @param {Session} session
 * @param {boolean} isMuted
 */
function linesTemplate(session, isMuted) {
  if (isMuted) return html`<li class="aside">${t("chat.muted")}</li>`;
  if (session.chat.length === 0) return html`<li class="aside">${t("chat.empty")}</li>`;
  return repeat(
    session.chat,
    (line) => line.seq,
    (line) => lineTemplate(session, line),
  );
}

/**
 * @param {Session} session
 * @param {Element} composer
 */
function conversationTemplate(session, composer) {
  const isMuted = Boolean(savedGame(session.code).chatMuted);
  const reactions = REACTIONS.map((id) => reactionAction(session, id));

  /** @param {boolean} chatMuted */
  function setMuted(chatMuted) {
    saveGame(session.code, { chatMuted });
    session.notify();
  }

  return html`<ul class="chat-log" tabindex="0" aria-label=${t("chat.title")}>
      ${linesTemplate(session, isMuted)}
    </ul>
    <div class="stack" ?hidden=${!session.me || isMuted}>
      <div class="reactions">${buttons(reactions)}</div>
      ${session.game.rules.chat === "all" ? composer : nothing}
    </div>
    ${toggle({ label: t("chat.mute"), checked: isMuted, change: setMuted })}`;
}

/** @param {Session} session */
function markAsRead(session) {
  const newest = session.chat.at(-1)?.seq;
  if (newest === undefined || newest === savedGame(session.code).chatRead) return;
  saveGame(session.code, { chatRead: newest });
  // The other watchers are told once the change that brought the line has reached them all.
  queueMicrotask(() => session.notify());
}

/** @param {Session} session */
export function openChat(session) {
  const composer = createComposer(session);
  const sheet = openSheet({
    title: t("chat.title"),
    className: "chat",
    content: () => conversationTemplate(session, composer.element),
  });
  const log = /** @type {Element} */ (sheet.element.querySelector(".chat-log"));
  /** @type {Element | null} */
  let scrolledTo = null;

  function scrollToNewLine() {
    if (log.lastElementChild === scrolledTo) return;
    scrolledTo = log.lastElementChild;
    requestAnimationFrame(() => log.scrollTo({ top: log.scrollHeight }));
  }

  composer.listenUntil(sheet.signal);
  session.watch(() => {
    sheet.draw();
    scrollToNewLine();
    markAsRead(session);
  }, sheet.signal);
}
