import { savedGame, saveGame } from "../core/games.js";
import { t } from "../core/i18n.js";
import { seatName } from "../table/words.js";
import { button } from "../ui/controls.js";
import { cue } from "../ui/cues.js";
import { set } from "../ui/dom.js";
import { announce, whenLoaded } from "../ui/notices.js";

/** @type {Record<string, string>} */
export const REACTIONS = {
  hello: "👋",
  nice: "👍",
  wow: "😮",
  oops: "😅",
  thinking: "🤔",
  laugh: "😂",
  thanks: "🙏",
  gg: "🤝",
};
const PREVIEW_MS = 5000;
const PREVIEW_LENGTH = 70;

/** @param {ChatLine} line */
export const lineText = ({ text, reaction = "" }) => text ?? (reaction in REACTIONS ? t(`react.${reaction}`) : "");

/** @param {Session} session @param {string} id @returns {Action} */
export function reactionAction(session, id) {
  return { id, label: t(`react.${id}`), symbol: REACTIONS[id], run: () => session.send("react", { id }) };
}

/** Chat as the playing screen shows it: a button with a count, and each new line in passing. */
export class Chat {
  /** @type {Note | null} */ #preview = null;
  #timer = 0;

  /** @param {Session} session @param {(mark: Mark, symbol: string) => void} pop */
  constructor(session, pop) {
    this.session = session;
    this.pop = pop;
    const run = () => whenLoaded(import("./chat-sheet.js"), (module) => module.openChat(session));
    this.button = button({ label: t("chat.title"), icon: "chat", style: "round", run });
    session.watch(() => this.#update());
  }

  #update() {
    const { code, chat, me } = this.session;
    const { chatMuted, chatRead = -1, chatHeard = -1 } = savedGame(code);
    const count = chatMuted ? 0 : chat.filter((line) => line.text && line.seq > chatRead && line.mark !== me).length;
    set(this.button, {
      hidden: !me && chat.length === 0,
      "data-count": count > 0 && count,
      "aria-label": t(count ? "chat.unread" : "chat.title", { count }),
    });
    const line = chat.at(-1);
    if (chatMuted) this.#preview = null;
    if (!line || line.seq <= chatHeard) return;
    saveGame(code, { chatHeard: line.seq });
    if (chatMuted) return;
    // A backlog arrives in a burst, of which only the last line is worth showing.
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#show(line), 60);
  }

  /** @param {ChatLine} line */
  #show(line) {
    const { session } = this;
    if (session.signal.aborted) return;
    const name = seatName(session.game, line.mark);
    if (line.reaction) this.pop(line.mark, REACTIONS[line.reaction]);
    if (line.mark !== session.me) {
      announce(t("chat.line", { name, text: lineText(line) }));
      cue("message", false);
    }
    const characters = [...lineText(line)];
    const text = characters.slice(0, PREVIEW_LENGTH).join("") + (characters.length > PREVIEW_LENGTH ? "…" : "");
    this.#setPreview({ text: t("chat.line", { name, text }), silent: true });
    this.#timer = setTimeout(() => this.#setPreview(null), PREVIEW_MS);
  }

  /** @param {Note | null} note */
  #setPreview(note) {
    this.#preview = note;
    this.session.changed();
  }

  note() {
    return this.#preview;
  }

  quickReactions() {
    const { session } = this;
    if (!session.me || savedGame(session.code).chatMuted) return [];
    return ["hello", "nice", "wow", "oops"].map((id) => reactionAction(session, id));
  }
}
