const TEMPORARY_CODES = ["network", "unavailable", "rate_limited", "full"];

/** A request that failed. Its code is the server's, `network` if no answer came, or `file_refused` for a file. */
export class RequestError extends Error {
  /** @param {string} code */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/** @param {unknown} error */
export function codeOf(error) {
  return error instanceof RequestError ? error.code : "unknown";
}

/**
 * Whether the server can't be reached or can't store, as opposed to having said no.
 * @param {unknown} error
 */
export function isOutage(error) {
  return ["network", "unavailable"].includes(codeOf(error));
}

/**
 * Whether the same request may work later. A code that the page doesn't know counts as final.
 * @param {string} code
 */
export function isTemporary(code) {
  return TEMPORARY_CODES.includes(code);
}
