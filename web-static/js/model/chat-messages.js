/** @import { ChatMessage } from "../core/types.js" */

const MOST_TYPED_MESSAGES = 100;
const MOST_REACTIONS = 50;

/**
 * Adds a message to the chat. Reactions have a limit of their own, so that they never push out what was typed.
 * After a reconnection the server says the recent messages again, which replace those from that point on.
 * @param {ChatMessage[]} messages
 * @param {ChatMessage} message
 */
export function withMessage(messages, message) {
  const all = [...messages.filter(({ seq }) => seq < message.seq), message];
  const typed = all.filter(({ text }) => text).slice(-MOST_TYPED_MESSAGES);
  const reactions = all.filter(({ text }) => !text).slice(-MOST_REACTIONS);
  return [...typed, ...reactions].sort((first, second) => first.seq - second.seq);
}

/**
 * @param {ChatMessage[]} messages
 * @returns {ChatMessage | undefined}
 */
export function lastMessage(messages) {
  return messages[messages.length - 1];
}
