import { assetUrl } from "./site.js";
import { preferences } from "./storage.js";

/** Each has a catalogue in locales/. @type {Record<string, string>} */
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

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};
export let language = "";

export function chooseLanguage() {
  const wanted = [preferences().language, ...navigator.languages];
  const codes = wanted.map((tag) =>
    tag
      .toLowerCase()
      .split("-")[0]
      .replace(/^n[no]$/, "nb"),
  );
  return codes.find((code) => code in LANGUAGES) ?? "en";
}

/** @param {string} code */
export async function loadLanguage(code) {
  if (code === language) return;
  catalogue = await (await fetch(assetUrl(`locales/${code}.json`))).json();
  language = document.documentElement.lang = code;
  document.dir = RIGHT_TO_LEFT.includes(code) ? "rtl" : "ltr";
}

/**
 * Translates. `count` picks the plural form; `name`, `other` and `text` are people's words, so they are isolated.
 * @param {string} key @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  let entry = catalogue[key];
  if (typeof entry === "object") entry = entry[new Intl.PluralRules(language).select(+values.count)] ?? entry.other;
  return entry.replace(/{(\w+)}/g, (_, name) =>
    ["name", "other", "text"].includes(name) ? `\u2068${values[name]}\u2069` : `${values[name]}`,
  );
}

/** @param {string} code */
export const errorText = (code) => t(`error.${code}` in catalogue ? `error.${code}` : "error.unknown");

/** @param {Child[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @param {number} seconds */
export function duration(seconds) {
  const [amount, unit] = seconds % 60 ? [seconds, "second"] : [seconds / 60, "minute"];
  return amount.toLocaleString(`${language}-u-nu-latn`, { style: "unit", unit });
}

/** @param {number} bestOf */
export const matchLength = (bestOf) => t(["rules.open", "rules.single"][bestOf] ?? "rules.bestOf", { n: bestOf });
