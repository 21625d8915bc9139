const PREFIX = "noughts.";

/** JSON values in the browser's storage. Any access may throw, so what can't be written is kept in memory. */
class Store {
  #unsaved = new Map();
  #area;

  /** @param {() => Storage} area */
  constructor(area) {
    this.#area = area;
  }

  /**
   * @param {string} name
   * @returns {any} null if there is no such value
   */
  get(name) {
    try {
      return this.#unsaved.get(name) ?? JSON.parse(this.#area().getItem(PREFIX + name) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    this.#unsaved.delete(name);
    try {
      this.#area().setItem(PREFIX + name, JSON.stringify(value));
    } catch {
      this.#unsaved.set(name, value);
    }
  }
}

export const browserStore = new Store(() => localStorage);
export const tabStore = new Store(() => sessionStorage);
