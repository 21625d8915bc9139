// Generated names travel in English, as "Gentle Lynx", and each page shows them in its reader's language.
import { RequestError } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { preferences, savePreferences } from "../core/preferences.js";

// The same words as the server's Name.java, which a test holds.
// prettier-ignore
const TRAITS = [
  "Brave", "Bright", "Calm", "Clever", "Cosy", "Curious", "Gentle", "Happy", "Jolly", "Kind", "Lucky",
  "Merry", "Nimble", "Plucky", "Sunny", "Swift",
];
// prettier-ignore
const ANIMALS = [
  "Badger", "Dolphin", "Falcon", "Fox", "Gecko", "Koala", "Llama", "Lynx", "Otter", "Owl", "Panda", "Penguin",
  "Puffin", "Robin", "Tiger", "Zebra",
];

const MOST_CHARACTERS = 24;
const MOST_CODE_UNITS = 256;
const JOINED_TO_A_CHARACTER = /\u200d.|[\p{M}\p{Emoji_Modifier}\p{Default_Ignorable_Code_Point}]/gu;
const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}]/gu;
const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/**
 * The two words of a generated name, or null for any other. A room puts a number after a name that it has twice.
 * @param {string} name
 */
function wordsOf(name) {
  const [, trait, animal, number = ""] = /^(\w+) (\w+)( \d+)?$/.exec(name) ?? [];
  if (!TRAITS.includes(trait) || !ANIMALS.includes(animal)) return null;
  return { trait: trait.toLowerCase(), animal: animal.toLowerCase(), number };
}

/**
 * A name as this reader is shown it.
 * @param {string} name
 */
export function shownName(name) {
  const words = wordsOf(name);
  if (!words) return name;
  // A trait has a form for each gender that its language needs, and the animal picks one.
  const [trait, trait2 = trait, trait3 = trait] = t(`trait.${words.trait}`).split("/");
  return t(`animal.${words.animal}`, { trait, trait2, trait3 }) + words.number;
}

/**
 * Holds a name in a game on this device to the server's limits, near enough: nobody else is ever shown it.
 * @param {string} typed
 */
export function checkedName(typed) {
  const name = typed.normalize().trim();
  const characters = [...name.replace(JOINED_TO_A_CHARACTER, "")];
  const isGood = characters.length > 0 && characters.length <= MOST_CHARACTERS && name.length <= MOST_CODE_UNITS;
  if (!isGood || CONTROLS.test(name)) throw new RequestError("bad_name");
  return name;
}

/** @param {string} name such as "Computer 2" */
export function botName(name) {
  return t("seat.computer") + (/ \d+$/.exec(name)?.[0] ?? "");
}

/**
 * Whose face goes with a name. It follows from the name alone, so every page shows the same one.
 * @param {string} name
 */
export function animalOf(name) {
  const letters = [...name.trim().normalize()];
  const hash = letters.reduce((sum, letter) => (sum * 31 + Number(letter.codePointAt(0))) % 9973, 0);
  return wordsOf(name)?.animal ?? ANIMALS[hash % ANIMALS.length].toLowerCase();
}

/** @param {string[]} words */
function anyOf(words) {
  return words[Math.floor(Math.random() * words.length)];
}

/** @param {string} other a name whose face the new one must not have */
function generateUnlike(other) {
  return `${anyOf(TRAITS)} ${anyOf(ANIMALS.filter((animal) => animal.toLowerCase() !== animalOf(other)))}`;
}

/** The name that this browser's player goes by until they type one. */
export function alias() {
  if (!preferences().alias) savePreferences({ alias: generateUnlike("") });
  return preferences().alias;
}

/** Moves on to the next animal, so that a few taps reach any of them. */
export function changeAlias() {
  const next = ANIMALS.findIndex((animal) => animal.toLowerCase() === animalOf(alias())) + 1;
  savePreferences({ name: "", alias: `${anyOf(TRAITS)} ${ANIMALS[next % ANIMALS.length]}` });
}

export function ownName() {
  return preferences().name.trim() || alias();
}

/** The second player's name on one device. */
export function partnerName() {
  const { partner } = preferences();
  const looksTheSame = wordsOf(partner) && animalOf(partner) === animalOf(ownName());
  if (!partner || looksTheSame) savePreferences({ partner: generateUnlike(ownName()) });
  return preferences().partner;
}

/**
 * Whether a stored name is this typed one. A name that the other seat has is stored with a 2, and cut to fit.
 * @param {string} stored
 * @param {string} typed
 * @param {string} [other] the other seat's name
 */
export function isStoredAs(stored, typed, other = "") {
  const looks = (/** @type {string} */ name) => name.normalize("NFKC").replace(UNSEEN, "").toUpperCase();
  const isNumbered = stored.endsWith(" 2") && typed.startsWith(stored.slice(0, -2));
  return stored === typed || (isNumbered && looks(typed) === looks(other));
}
