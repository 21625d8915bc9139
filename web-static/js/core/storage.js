const PREFIX = "noughts.";

/** Any storage access may throw; what can't be written is kept in memory. @param {() => Storage} area */
function store(area) {
  const unsaved = new Map();
  return {
    /** @param {string} name @returns {any} */
    get(name) {
      try {
        return unsaved.get(name) ?? JSON.parse(area().getItem(PREFIX + name) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {string} name @param {unknown} value null deletes it */
    set(name, value) {
      unsaved.delete(name);
      try {
        if (value === null) area().removeItem(PREFIX + name);
        else area().setItem(PREFIX + name, JSON.stringify(value));
      } catch {
        unsaved.set(name, value);
      }
    },
  };
}

export const browserStore = store(() => localStorage);
export const tabStore = store(() => sessionStorage);

/** @returns {Preferences} */
export const preferences = () => ({
  name: "",
  level: "medium",
  mark: "X",
  bestOf: 3,
  turnSeconds: 0,
  vanishing: false,
  tiebreak: false,
  reactionsOnly: false,
  sound: true,
  language: "",
  ...browserStore.get("preferences"),
});

/** @param {Partial<Preferences>} changes */
export const prefer = (changes) => browserStore.set("preferences", { ...preferences(), ...changes });
