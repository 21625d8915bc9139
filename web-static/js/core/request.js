import { RequestError } from "./errors.js";

const DEADLINE_MS = 15_000;

/**
 * Fetches a whole answer as text, whatever its status. Rejects with `network` if none comes in time.
 * @param {string} url
 * @param {RequestInit & {deadlineMs?: number}} [options]
 */
export async function fetchText(url, { deadlineMs = DEADLINE_MS, ...options } = {}) {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), deadlineMs);
  try {
    const response = await fetch(url, { ...options, signal: deadline.signal });
    return { ok: response.ok, status: response.status, text: await response.text() };
  } catch {
    throw new RequestError("network");
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Fetches one of the page's own files.
 * @param {string} url
 */
export async function download(url) {
  const { ok, status, text } = await fetchText(url);
  if (ok) return text;
  const mayPass = status >= 500 || status === 408 || status === 429;
  throw new RequestError(mayPass ? "network" : "file_refused");
}
