import { RequestError } from "./errors.js";

const DEADLINE_MS = 20_000;

/**
 * Fetches one of the page's own files as text.
 * @param {string} url
 */
export async function download(url) {
  let response;
  try {
    response = await fetch(url, { signal: AbortSignal.timeout?.(DEADLINE_MS) });
    if (response.ok) return await response.text();
  } catch {
    throw new RequestError("network");
  }
  const mayPass = response.status >= 500 || response.status === 408 || response.status === 429;
  throw new RequestError(mayPass ? "network" : "file_refused");
}
