/** @import { SeekServerMessage } from "../core/types.js" */
/** @import { ConnectionStatus, SeekTransport } from "./transport.js" */
import { errorText } from "../core/i18n.js";
import { browserStore } from "../core/storage.js";
import { Watchable } from "../core/watchable.js";
import { newKey } from "./keys.js";

/** All of a browser's tabs seek with one key, so that two of them are never paired with each other. */
export function seekKey() {
  if (!browserStore.get("seekKey")) browserStore.set("seekKey", newKey());
  return /** @type {string} */ (browserStore.get("seekKey"));
}

/**
 * Until its opponent has come, a key keeps its place in the queue. After that, the next search needs another.
 * @param {string} key
 */
export function spendSeekKey(key) {
  if (browserStore.get("seekKey") === key) browserStore.set("seekKey", "");
}

/** A search for a stranger to play. It is withdrawn when its signal aborts. */
export class Search extends Watchable {
  /** @type {ConnectionStatus} */
  connection = "connecting";
  /**
   * The code of the game that has been found.
   * @type {string | null}
   */
  found = null;

  /**
   * @param {SeekTransport} transport
   * @param {AbortSignal} signal
   */
  constructor(transport, signal) {
    super();
    transport.start({ receive: this.#receive.bind(this), report: this.#report.bind(this) }, signal);
  }

  /** @param {ConnectionStatus} status */
  #report(status) {
    this.connection = status;
    this.notify();
  }

  /** @param {SeekServerMessage} message */
  #receive(message) {
    if (message.type === "error") this.tell(errorText(message.code));
    if (message.type !== "matched") return;
    this.found = message.code;
    this.notify();
  }
}
