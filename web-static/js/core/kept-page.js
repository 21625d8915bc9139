// The page's side of the service worker. Plain http has none, and a browser that blocks storage throws at the mention.
import { language } from "./i18n.js";
import { site, siteUrl } from "./site.js";

let keptLanguage = "";

/** Whether this browser has the page's files already, so that loading more of them costs no traffic. */
export function isPageKept() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** Has the browser keep the page, in the reader's language. */
export async function keepPage() {
  if (!site.serviceWorker || keptLanguage === language) return;
  keptLanguage = language;
  try {
    await navigator.serviceWorker.register(siteUrl(`service-worker.js?language=${language}`));
  } catch {
    keptLanguage = "";
  }
}
