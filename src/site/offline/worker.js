// Keeps the site's files, so that it works offline. Python's are kept once they have been fetched.
// All names but the page's change with their contents, so what is kept is never stale.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several sites may share a host. */
const CACHE = `recursee ${scope}`;
/** In milliseconds. A bad connection should not keep the page from opening. */
const PATIENCE = 3000;

const { first, later } = /** @type {{first: string[], later: string[]}} */ (BUILT.kept);
const addresses = [...first, ...later].map((name) => new URL(name, scope).href);

worker.addEventListener("install", (event) => {
  const requests = first.map((name) => new Request(name, { cache: name === "./" ? "reload" : "default" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!addresses.includes(request.url)) await cache.delete(request);
  }
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === scope || address === `${scope}index.html`) event.respondWith(newestPage(event.request));
  else if (addresses.includes(address)) event.respondWith(keptFile(event));
});

/** @param {Request} request */
async function newestPage(request) {
  const kept = await caches.match(scope, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fetch(request).then((page) => (page.ok ? page : kept), () => kept), late]);
}

/** @param {FetchEvent} event */
async function keptFile(event) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const fetched = await fetch(event.request);
  // With no room to keep it, it is only fetched again next time.
  if (fetched.ok) event.waitUntil(cache.put(event.request, fetched.clone()).catch(() => {}));
  return fetched;
}
