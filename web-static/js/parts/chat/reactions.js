/** @import { ChatMessage, Reaction } from "../../core/types.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Action } from "../../ui/types.js" */
import { t } from "../../core/i18n.js";
import { react } from "../../model/talk.js";

/** @type {Record<Reaction, string>} */
const SYMBOLS = {
  hello: "👋",
  nice: "👍",
  wow: "😮",
  oops: "😅",
  thinking: "🤔",
  laugh: "😂",
  thanks: "🙏",
  gg: "🤝",
};

export const REACTIONS = /** @type {Reaction[]} */ (Object.keys(SYMBOLS));

/**
 * Undefined for a typed message, and for a reaction that only a newer page knows.
 * @param {ChatMessage} message
 */
export function symbolOf({ reaction }) {
  return reaction && SYMBOLS[reaction];
}

/** @param {ChatMessage} message */
export function wordsOf(message) {
  return message.text ?? (symbolOf(message) ? t(`react.${message.reaction}`) : "");
}

/**
 * @param {Session} session
 * @param {Reaction} id
 * @returns {Action}
 */
export function reactionAction(session, id) {
  return { id, label: t(`react.${id}`), symbol: SYMBOLS[id], run: () => react(session, id) };
}
