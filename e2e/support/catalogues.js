import { readFileSync } from "node:fs";

export const PAGE_FOLDER = new URL("../../web-static/", import.meta.url);

/** The languages that the page offers. Its module needs a browser, so the list is read from the source. */
export const LANGUAGES = [
  ...readFileSync(new URL("js/core/i18n.js", PAGE_FOLDER), "utf8")
    .match(/LANGUAGES = {(.+?)}/s)[1]
    .matchAll(/(\w+):/g),
].map((match) => match[1]);

export const FOLDERS = ["", "reading/", "rooms/", "games/", "puzzles/", "review/", "extras/", "previews/"];

const read = (name) => JSON.parse(readFileSync(new URL(`locales/${name}.json`, PAGE_FOLDER), "utf8"));

/** A language's files: what the page needs at once, and then one for each of the other folders. */
export const catalogueParts = (language) => FOLDERS.map((folder) => read(folder + language));

export const catalogue = (language) => Object.assign(...catalogueParts(language));
