import { RequestError } from "./errors.js";

const START_MS = 30_000;

/** A worker that says when it is ready, and then answers each message with one of its own, in order. */
export class WorkerLink {
  /** @type {Promise<Worker> | null} */
  #started = null;
  /** @type {((answer: any) => void)[]} */
  #waiting = [];
  #url;

  /** @param {string} url */
  constructor(url) {
    this.#url = url;
  }

  /** Whether it is running, or on its way. */
  get isStarted() {
    return this.#started !== null;
  }

  /** Rejects with `network` if the worker's file can't be had, and tries again when it is next asked. */
  start() {
    this.#started ??= this.#load().catch((error) => {
      this.#started = null;
      throw error;
    });
    return this.#started;
  }

  /**
   * @param {object} message
   * @returns {Promise<any>}
   */
  async ask(message) {
    (await this.start()).postMessage(message);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** @returns {Promise<Worker>} */
  #load() {
    return new Promise((resolve, reject) => {
      const worker = new Worker(this.#url);
      const deadline = setTimeout(giveUp, START_MS);

      function giveUp() {
        clearTimeout(deadline);
        worker.terminate();
        reject(new RequestError("network"));
      }

      worker.onerror = giveUp;
      worker.onmessage = () => {
        clearTimeout(deadline);
        worker.onerror = null;
        worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
        resolve(worker);
      };
    });
  }
}
