import { codeOf, isTemporary, RequestError } from "./errors.js";

const QUICK_PAUSES_MS = [200, 800];
const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 8000;

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Stops waiting for a request after a time, as if it had got no answer.
 * @template Result
 * @param {number} milliseconds
 * @param {Promise<Result>} request
 * @returns {Promise<Result>}
 */
export function within(milliseconds, request) {
  return Promise.race([request, pause(milliseconds).then(() => Promise.reject(new RequestError("network")))]);
}

/**
 * How long to wait before the next try. The random part keeps a whole class from coming back in the same instant.
 * @param {number} earlierFailures
 */
export function backOffMs(earlierFailures) {
  const longest = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** earlierFailures);
  return longest * (0.5 + Math.random() / 2);
}

/**
 * For something that a person is waiting for: tries three times within about a second.
 * @template Result
 * @param {() => Promise<Result>} task
 * @returns {Promise<Result>}
 */
export async function tryAFewTimes(task) {
  for (const milliseconds of QUICK_PAUSES_MS) {
    try {
      return await task();
    } catch {
      await pause(milliseconds);
    }
  }
  return task();
}

/**
 * Tries for as long as the failure is temporary and the result is still wanted.
 * @template Result
 * @param {() => Promise<Result>} task
 * @param {() => boolean} isWanted
 * @returns {Promise<Result | null>} null if it gave up because the result was no longer wanted
 */
export async function keepTrying(task, isWanted) {
  for (let failures = 0; isWanted(); failures++) {
    try {
      return await task();
    } catch (error) {
      if (!isTemporary(codeOf(error))) throw error;
      await pause(backOffMs(failures));
    }
  }
  return null;
}
