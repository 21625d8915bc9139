// Keeps one whole build of the page, so that it opens at once and with no server. It never answers for the API.
import { openGame, showPush } from "./pushes.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Several sites can share an origin, and with it the caches. */
const CACHE_PREFIX = `noughts ${scope} `;
const CACHE = CACHE_PREFIX + EDITION.name;
const PAGE_PATH = /^(|daily|learn|review|privacy|stranger|[dlr]\/[0-9A-HJKMNP-TV-Z]{8})$/;
/** The page's addresses are relative, so there is a copy of it for each depth. */
const KEPT_PAGES = ["learn", "d/00000000"];
const PATIENCE_MS = 2000;

/** The code, the icon and the reader's language. */
function neededFiles() {
  const language = new URLSearchParams(location.search).get("language");
  const needed = new RegExp(`\\.(js|css|svg)$|^locales/(\\w+/)?${language}\\.json$`);
  return Object.keys(EDITION.hashes).filter((name) => needed.test(name));
}

/** @param {string} path */
async function fetchPageOfThisBuild(path) {
  const page = await fetch(scope + path);
  const isThisBuild = page.ok && (await page.clone().text()).includes(EDITION.assets);
  if (!isThisBuild) throw new Error("The server has another build by now.");
  return page;
}

/** In a rolling upgrade any answer may come from another build. Then this fails, and the next visit tries again. */
async function keepBuild() {
  const pages = await Promise.all(KEPT_PAGES.map(fetchPageOfThisBuild));
  const cache = await caches.open(CACHE);
  await cache.addAll(
    neededFiles().map((name) => new Request(`${scope}${EDITION.assets}/${name}`, { integrity: EDITION.hashes[name] })),
  );
  await Promise.all(pages.map((page, depth) => cache.put(scope + KEPT_PAGES[depth], page)));
}

async function install() {
  if (EDITION.isWanted) await keepBuild();
  await worker.skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await (EDITION.isWanted ? worker.clients.claim() : worker.registration.unregister());
}

/** @param {string} path */
function kept(path) {
  return caches.match(scope + path, { cacheName: CACHE, ignoreVary: true });
}

/** A browser that is short of space may empty the cache and keep the worker. */
async function refill() {
  const paths = [...KEPT_PAGES, ...neededFiles().map((name) => `${EDITION.assets}/${name}`)];
  const found = await Promise.all(paths.map(kept));
  // With no connection this fails, and the next visit tries again.
  if (found.includes(undefined)) await keepBuild().catch(() => {});
}

/** @param {string} path */
function keptPage(path) {
  return kept(KEPT_PAGES[path.includes("/") ? 1 : 0]);
}

/**
 * The kept page comes first, and itself asks whether the server has a newer one. It gets that by reloading. A link with
 * a code needs the server anyway, which may send it on to another address.
 * @param {Request} request
 * @param {string} path
 */
async function pageFor(request, path) {
  const needsServer = ["no-cache", "reload"].includes(request.cache) || /^[lr]\//.test(path);
  return (!needsServer && (await keptPage(path))) || freshOrKeptPage(request, path);
}

/**
 * The server's page if it comes in time.
 * @param {Request} request
 * @param {string} path
 */
async function freshOrKeptPage(request, path) {
  const fresh = fetch(request);
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([fresh.catch(() => null), timeUp]);
  // A proxy answers 502 for a server that is down.
  if (answer && answer.status < 500) return fresh;
  return (await keptPage(path)) ?? fresh;
}

/** @param {FetchEvent} event */
function answer(event) {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (request.mode === "navigate" && PAGE_PATH.test(path)) {
    event.respondWith(pageFor(request, path));
    event.waitUntil(refill());
  } else if (path.startsWith(`${EDITION.assets}/`)) {
    event.respondWith(kept(path).then((file) => file ?? fetch(request)));
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("push", (event) => event.waitUntil(showPush(worker, event)));
worker.addEventListener("notificationclick", (event) => event.waitUntil(openGame(worker, event.notification)));
if (EDITION.isWanted) worker.addEventListener("fetch", answer);
