const PREFIX = "noughts.";

/** JSON values in the browser's storage. Any access may throw, so what can't be written is kept in a second place. */
class Store {
  #area;
  #unsaved;

  /**
   * @param {() => Storage} area
   * @param {{get(name: string): any, set(name: string, value: unknown): unknown, delete(name: string): unknown}} unsaved
   */
  constructor(area, unsaved) {
    this.#area = area;
    this.#unsaved = unsaved;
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

  /**
   * Whether the last value that was set went where it should.
   * @param {string} name
   */
  isSaved(name) {
    return (this.#unsaved.get(name) ?? null) === null;
  }

  /** @param {string} name */
  delete(name) {
    this.#unsaved.delete(name);
    try {
      this.#area().removeItem(PREFIX + name);
    } catch {
      // Then nothing was saved either.
    }
  }

  names() {
    try {
      return Object.keys(this.#area()).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
    } catch {
      return [];
    }
  }
}

/** Whether even the smallest value can be saved beyond this tab. */
export function isStorageWorking() {
  try {
    localStorage.setItem(`${PREFIX}probe`, "");
    localStorage.removeItem(`${PREFIX}probe`);
    return true;
  } catch {
    return false;
  }
}

/**
 * Listens for another tab of this browser setting a value, or removing it.
 * @param {string} name
 * @param {(value: any) => void} listener given null for a value that was removed
 * @param {AbortSignal} signal
 */
export function onSetElsewhere(name, listener, signal) {
  /** @param {StorageEvent} event */
  function notice({ key, newValue }) {
    if (key === PREFIX + name) listener(JSON.parse(newValue ?? "null"));
  }
  addEventListener("storage", notice, { signal });
}

export const tabStore = new Store(() => sessionStorage, new Map());
/** The tab's storage has a quota of its own, and outlives a reload. */
export const browserStore = new Store(() => localStorage, tabStore);
