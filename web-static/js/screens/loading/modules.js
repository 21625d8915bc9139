// Browsers remember a failed import until a reload, and a failed dependency of one too. So a module and all that it
// imports are first fetched as plain files, which can be tried again, and then imported from the browser's cache.
import { download } from "../../core/download.js";
import { onceSuccessfully } from "./once.js";
import { loadStylesheet } from "./stylesheets.js";

/** A static import or re-export, as Prettier writes it. */
const STATIC_IMPORT = /^(?:import|export)\s(?:[^;]*?\sfrom\s)?"(\.[^"]+)";$/gm;

/** The HTML names the modules that the page starts with, so those are loaded by now. */
const preloaded = new Set(
  [...document.querySelectorAll("link")].filter((link) => link.rel === "modulepreload").map((link) => link.href),
);
/** @type {Record<string, () => Promise<void>>} */
const downloaders = {};

/** @param {string} url */
async function downloadWithImports(url) {
  if (preloaded.has(url)) return;
  downloaders[url] ??= onceSuccessfully(async () => {
    const source = await download(url);
    const imports = [...source.matchAll(STATIC_IMPORT)].map(([, path]) => new URL(path, url).href);
    await Promise.all(imports.map(downloadWithImports));
  });
  await downloaders[url]();
}

/**
 * Declares a module that loads on demand, with the stylesheets that it needs.
 * @template Module
 * @param {object} declaration
 * @param {URL} declaration.url
 * @param {() => Promise<Module>} declaration.load imports the same file, spelled out for the type and layer checks
 * @param {string[]} [declaration.styles]
 * @returns {() => Promise<Module>} may be called again after it has failed
 */
export function lazyModule({ url, load, styles = [] }) {
  let freshAddresses = 0;

  /**
   * With its cache off, a browser fetches the module a second time, and that can fail too.
   * @returns {Promise<Module>}
   */
  function importAtFreshAddress() {
    freshAddresses++;
    return import(`${url.href}?attempt=${freshAddresses}`);
  }

  return onceSuccessfully(async () => {
    await Promise.all([downloadWithImports(url.href), ...styles.map(loadStylesheet)]);
    return load().catch(importAtFreshAddress);
  });
}
