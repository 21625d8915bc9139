import { preferences } from "./preferences.js";
import { download } from "./request.js";
import { tryAFewTimes } from "./retry.js";
import { assetUrl } from "./site.js";

/**
 * Each has a catalogue in locales/.
 * @type {Record<string, string>}
 */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  pt: "Português",
  nb: "Norsk",
  uk: "Українська",
  ru: "Русский",
  zh: "中文",
  ar: "العربية",
};
const RIGHT_TO_LEFT = ["ar"];
/** The placeholders that hold people's own words, which may run in either direction. */
const TYPED_PLACEHOLDERS = ["name", "other", "text"];

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};
/** @type {Promise<unknown> | null} */
let reading = null;
/**
 * The folders of locales/ whose words have been asked for.
 * @type {Map<string, Promise<unknown>>}
 */
const folders = new Map();
let lastRequested = "";
export let language = "";

/** @param {string} tag such as "de-AT" */
function languageOfTag(tag) {
  const [code] = tag.toLowerCase().split("-");
  return code === "no" || code === "nn" ? "nb" : code;
}

/** The browser's own language and region, such as "de-CH". */
export function browserLocale() {
  return navigator.language;
}

export function chooseLanguage() {
  const wanted = [preferences().language, ...navigator.languages].map(languageOfTag);
  return wanted.find((code) => code in LANGUAGES) ?? "en";
}

/** @param {string} name of a file in locales/ */
async function downloadWords(name) {
  return JSON.parse(await tryAFewTimes(() => download(assetUrl(`locales/${name}.json`))));
}

/**
 * Switches to a language, unless another is asked for before its catalogue arrives.
 * @param {string} code
 */
export async function loadLanguage(code) {
  lastRequested = code;
  if (code === language) return;
  const words = await downloadWords(code);
  // Whatever needs these may be on screen, and is drawn again at once.
  for (const folder of folders.keys()) Object.assign(words, await downloadWords(`${folder}/${code}`));
  if (code !== lastRequested) return;
  catalogue = words;
  reading = null;
  language = code;
  document.documentElement.lang = code;
  document.dir = RIGHT_TO_LEFT.includes(code) ? "rtl" : "ltr";
}

/** Adds the long texts, the lessons and the privacy page, which nobody needs for a first move. */
export function loadReading() {
  const wanted = catalogue;
  reading ??= downloadWords(`reading/${language}`).then(
    (words) => Object.assign(wanted, words),
    (error) => {
      if (wanted === catalogue) reading = null;
      throw error;
    },
  );
  return reading;
}

/**
 * Adds the words of one part of the page, now and with every later language.
 * @param {string} folder in locales/
 */
export function loadWords(folder) {
  const wanted = catalogue;
  const loading =
    folders.get(folder) ??
    downloadWords(`${folder}/${language}`).then(
      (words) => Object.assign(wanted, words),
      (error) => {
        folders.delete(folder);
        throw error;
      },
    );
  folders.set(folder, loading);
  return loading;
}

/**
 * Wraps a person's words in Unicode isolates, so that their direction doesn't disturb the text around them.
 * @param {string | number} words
 */
export function isolate(words) {
  return `\u2068${words}\u2069`;
}

/**
 * Translates.
 * @param {string} key
 * @param {Record<string, string | number>} [values] for the placeholders; `count` also picks the plural form
 */
export function t(key, values = {}) {
  let entry = catalogue[key];
  if (typeof entry === "object") {
    const form = new Intl.PluralRules(language).select(Number(values.count));
    entry = entry[form] ?? entry.other;
  }
  return entry.replace(/{(\w+)}/g, (_, name) =>
    TYPED_PLACEHOLDERS.includes(name) ? isolate(values[name]) : String(values[name]),
  );
}

/**
 * Translates the first of these keys that the catalogue has.
 * @param {string} key
 * @param {string} fallback
 * @param {Record<string, string | number>} [values]
 */
export function tOr(key, fallback, values) {
  return t(key in catalogue ? key : fallback, values);
}

/** @param {string} code */
export function errorText(code) {
  return tOr(`error.${code}`, "error.unknown");
}

/**
 * Joins short labels into one line, leaving out those that are missing.
 * @param {(string | false | null | undefined)[]} parts
 */
export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/**
 * Joins sentences, leaving out those that are missing.
 * @param {(string | false | null | undefined)[]} parts
 */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}

function withLatinDigits() {
  return `${language}-u-nu-latn`;
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds % 60 === 0) return (seconds / 60).toLocaleString(withLatinDigits(), { style: "unit", unit: "minute" });
  return seconds.toLocaleString(withLatinDigits(), { style: "unit", unit: "second" });
}

/**
 * Such as 4:05.
 * @param {number} seconds
 */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} hundredths */
export function percent(hundredths) {
  return (hundredths / 100).toLocaleString(withLatinDigits(), { style: "percent" });
}

/** @param {number} time in milliseconds since 1970 */
export function dayAndMonth(time) {
  return new Date(time).toLocaleDateString(withLatinDigits(), { day: "numeric", month: "short" });
}
