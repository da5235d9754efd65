// Lets a publication work offline. It never touches the saved games, which are in IndexedDB.

const offline = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{code: string, kept: string[], pages: string[]}} From `build.py`. What is `kept` never changes. */
const files = JSON.parse("{}");
const PATIENCE = 3000; // for a page, before its copy is shown instead

const { scope } = offline.registration;
const kept = files.kept.map((name) => new URL(name, scope).href);
const pages = files.pages.map((name) => new URL(name, scope).href);
const cacheName = `kibitz ${scope}`; // as in `downloads.js`

/**
 * A copy, for a browser will not show a page that it knows was redirected.
 * @param {string} address
 */
async function fetched(address) {
  const response = await fetch(address, { cache: pages.includes(address) ? "no-cache" : "default" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return new Response(await response.blob());
}

/** The pages come last, so that an update that fails leaves the earlier publication whole. */
async function install() {
  const cache = await caches.open(cacheName);
  await Promise.all(kept.map(async (url) => (await cache.match(url)) || cache.put(url, await fetched(url))));
  const copies = await Promise.all(pages.map(fetched));
  await Promise.all(copies.map((copy, index) => cache.put(pages[index], copy)));
  await offline.skipWaiting();
}

async function activate() {
  const cache = await caches.open(cacheName);
  /** @param {string} url */
  const isCurrent = (url) => kept.includes(url) || pages.includes(url) || url.startsWith(scope + files.code);
  const stale = (await cache.keys()).filter(({ url }) => !isCurrent(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  await offline.clients.claim();
}

/** @param {string} address */
const copyOf = (address) => caches.match(address, { cacheName }).catch(() => undefined);

/**
 * The host's page if it answers in time, so that an update shows at once.
 * @param {Request} request
 * @param {string} page
 */
async function newest(request, page) {
  const copy = await copyOf(page);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!copy) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
  return Promise.race([fresh.then((response) => (response.status < 500 ? response : copy)).catch(() => copy), late]);
}

offline.addEventListener("install", (event) => event.waitUntil(install()));
offline.addEventListener("activate", (event) => event.waitUntil(activate()));
offline.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const page = [address, `${address}index.html`, `${address}.html`].find((each) => pages.includes(each));
  if (page) event.respondWith(newest(request, page));
  else if (kept.includes(address)) event.respondWith(copyOf(address).then((copy) => copy ?? fetch(request)));
});
