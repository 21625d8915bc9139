/** @import { Preferences } from "./types.js" */
import { browserStore } from "./storage.js";

/** @type {Preferences} */
const DEFAULTS = {
  name: "",
  alias: "",
  partner: "",
  level: "medium",
  mark: "X",
  bestOf: 3,
  turnSeconds: 0,
  vanishing: false,
  tiebreak: false,
  reactionsOnly: false,
  sound: true,
  notify: false,
  language: "",
};

/** @returns {Preferences} */
export function preferences() {
  return { ...DEFAULTS, ...browserStore.get("preferences") };
}

/** @param {Partial<Preferences>} changes */
export function savePreferences(changes) {
  browserStore.set("preferences", { ...preferences(), ...changes });
}
