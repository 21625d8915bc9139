/** @import { ChatMessage } from "../core/types.js" */

const MOST_TYPED_LINES = 100;
const MOST_REACTIONS = 50;

/**
 * Adds a line to the chat. Reactions have a limit of their own, so that they never push out what was typed.
 * After a reconnection the server says the recent lines again, which replace those from that point on.
 * @param {ChatMessage[]} lines
 * @param {ChatMessage} line
 */
export function withLine(lines, line) {
  const all = [...lines.filter(({ seq }) => seq < line.seq), line];
  const typed = all.filter(({ text }) => text).slice(-MOST_TYPED_LINES);
  const reactions = all.filter(({ text }) => !text).slice(-MOST_REACTIONS);
  return [...typed, ...reactions].sort((first, second) => first.seq - second.seq);
}

/**
 * @param {ChatMessage[]} lines
 * @returns {ChatMessage | undefined}
 */
export function lastLine(lines) {
  return lines[lines.length - 1];
}
