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
  variant: "classic",
  tiebreak: false,
  reactionsOnly: false,
  sound: true,
  notify: false,
  knowsSending: false,
  language: "",
};

/** @returns {Preferences} */
export function preferences() {
  // Earlier pages stored the variant as a switch.
  const { vanishing, ...stored } = browserStore.get("preferences") ?? {};
  return { ...DEFAULTS, variant: vanishing ? "vanishing" : DEFAULTS.variant, ...stored };
}

/** @param {Partial<Preferences>} changes */
export function savePreferences(changes) {
  browserStore.set("preferences", { ...preferences(), ...changes });
}
