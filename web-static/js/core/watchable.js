/** Something that screens can watch for changes, and for short messages to the player. */
export class Watchable {
  #events = new EventTarget();

  /**
   * @param {() => void} listener called now, and after each change
   * @param {AbortSignal} signal
   */
  watch(listener, signal) {
    this.#events.addEventListener("change", listener, { signal });
    listener();
  }

  /**
   * @param {(text: string) => void} listener given what the player should be told in passing
   * @param {AbortSignal} signal
   */
  onNotice(listener, signal) {
    this.#events.addEventListener("notice", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }

  /** Calls the watchers. A part uses it too, when something of its own has changed that others show. */
  notify() {
    this.#events.dispatchEvent(new Event("change"));
  }

  /**
   * @protected
   * @param {string} text
   */
  tell(text) {
    this.#events.dispatchEvent(new CustomEvent("notice", { detail: text }));
  }
}
