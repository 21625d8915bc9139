/** @import { ChatMessage, Reaction } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Bubble, Note } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { lastMessage } from "../../model/chat-messages.js";
import { savedGame, saveGame } from "../../model/saved-games.js";
import { canTalk } from "../../model/talk.js";
import { seatName } from "../../model/words.js";
import { button } from "../../ui/buttons.js";
import { playCue } from "../../ui/cues.js";
import { announce, withdrawAnnouncements } from "../../ui/notices.js";
import { openChat } from "./chat-sheet.js";
import { createComposer } from "./composer.js";
import { reactionAction, symbolOf, wordsOf } from "./reactions.js";

/** @type {Reaction[]} */
const QUICK_REACTIONS = ["hello", "nice", "wow", "oops"];
const BURST_MS = 60;
const BUBBLE_MS = 3000;
const PREVIEW_MS = 5000;
const PREVIEW_LENGTH = 70;

/** @param {string} text */
function shortened(text) {
  const characters = [...text];
  return characters.length > PREVIEW_LENGTH ? `${characters.slice(0, PREVIEW_LENGTH).join("")}…` : text;
}

/** Chat as the table shows it: a button with a count, and each new message in passing. */
export class Chat {
  /** @type {Bubble[]} */
  bubbles = [];
  /** @type {Note | null} */
  #preview = null;
  #previewTimer = 0;
  /**
   * The messages that have been shown in passing and are still in the chat under that name, with how each was announced.
   * @type {{message: ChatMessage, name: string, words: string}[]}
   */
  #shown = [];
  #session;
  /** It outlives the sheet, and keeps whatever was typed and not sent. */
  #composer;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    this.#composer = createComposer(session);
    session.watch(() => this.#withdrawDeletedMessages(), signal);
    session.watch(() => this.#noticeNewMessage(), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#previewTimer));
  }

  get #isMuted() {
    return Boolean(savedGame(this.#session.code).chatMuted);
  }

  /** The newest message, for a few seconds. */
  note() {
    return this.#isMuted ? null : this.#preview;
  }

  quickReactions() {
    if (!canTalk(this.#session) || this.#isMuted) return [];
    return QUICK_REACTIONS.map((id) => reactionAction(this.#session, id));
  }

  buttonTemplate() {
    const { code, chat, me } = this.#session;
    const { chatRead = -1 } = savedGame(code);
    const unread = chat.filter((message) => message.text && message.seq > chatRead && message.mark !== me);
    const count = this.#isMuted ? 0 : unread.length;
    return button({
      label: count > 0 ? t("chat.unread", { count }) : t("chat.title"),
      icon: "chat",
      style: "round",
      hidden: !me && chat.length === 0,
      count,
      run: () => openChat(this.#session, this.#composer),
    });
  }

  /** @param {ChatMessage} message */
  #isInChat({ seq }) {
    return this.#session.chat.some((message) => message.seq === seq);
  }

  #withdrawDeletedMessages() {
    const deleted = this.#shown.filter(
      ({ message, name }) => !this.#isInChat(message) || name !== seatName(this.#session.game, message.mark),
    );
    if (deleted.includes(this.#shown[this.#shown.length - 1])) {
      this.#preview = null;
      this.bubbles = [];
    }
    for (const { words } of deleted) withdrawAnnouncements(words);
    this.#shown = this.#shown.filter((shown) => !deleted.includes(shown));
  }

  #noticeNewMessage() {
    const { code, chat } = this.#session;
    const { chatHeard = -1 } = savedGame(code);
    const message = lastMessage(chat);
    if (this.#isMuted) this.#preview = null;
    if (!message || message.seq <= chatHeard) return;
    saveGame(code, { chatHeard: message.seq });
    if (this.#isMuted) return;
    // A backlog arrives in a burst, of which only the last message is worth showing.
    clearTimeout(this.#previewTimer);
    this.#previewTimer = setTimeout(() => this.#showInPassing(message), BURST_MS);
  }

  /** @param {ChatMessage} message */
  #showInPassing(message) {
    if (!this.#isInChat(message)) return this.#setPreview(null);
    const name = seatName(this.#session.game, message.mark);
    const words = t("chat.line", { name, text: wordsOf(message) });
    this.#shown.push({ message, name, words });
    const symbol = symbolOf(message);
    if (symbol) this.#addBubble({ mark: message.mark, symbol });
    if (message.mark !== this.#session.me) {
      announce(words);
      playCue("message", { vibrate: false });
    }
    this.#previewTimer = setTimeout(() => this.#setPreview(null), PREVIEW_MS);
    this.#setPreview({ text: t("chat.line", { name, text: shortened(wordsOf(message)) }), silent: true });
  }

  /** @param {Bubble} bubble */
  #addBubble(bubble) {
    this.bubbles = [...this.bubbles, bubble];
    setTimeout(() => {
      this.bubbles = this.bubbles.filter((other) => other !== bubble);
      this.#session.notify();
    }, BUBBLE_MS);
  }

  /** @param {Note | null} note */
  #setPreview(note) {
    this.#preview = note;
    this.#session.notify();
  }
}
