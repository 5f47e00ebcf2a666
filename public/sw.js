// @ts-check
// The service worker. It keeps one whole release in one cache, and serves only from that.

/** @type {{ version: string, files: Record<string, string> }} Each file's path and hash. */
const RELEASE = { version: "filled in by the build", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);
// Other sites, and other copies of this one, may share the origin.
const OUR_CACHES = `tretre:${scope.pathname}:`;
const CACHE = OUR_CACHES + RELEASE.version;

/**
 * Fetches a file past the HTTP cache. The hash refuses one that is cut short, or that belongs to
 * another release because the site is being replaced just now.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function download(path) {
  const response = await fetch(new URL(path, scope), {
    cache: "reload",
    integrity: RELEASE.files[path],
  });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A copy, since a response that was redirected cannot answer a navigation. It keeps the host's
  // headers, except those about a compression that has now been undone.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(await response.blob(), { headers });
}

/**
 * Fetches the files that the cache lacks. Nothing is stored until all of them have arrived.
 * @returns {Promise<void>}
 */
async function fill() {
  const paths = Object.keys(RELEASE.files);
  const kept = await Promise.all(paths.map(cached));
  const missing = paths.filter((_, index) => !kept[index]);
  // One more try, since a single lost request should not cost the whole download.
  const responses = await Promise.all(
    missing.map((path) => download(path).catch(() => download(path))),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(
    missing.map((path, index) => cache.put(new URL(path, scope), responses[index])),
  );
}

/**
 * @param {string} path
 * @returns {Promise<Response | undefined>}
 */
function cached(path) {
  return caches.match(new URL(path, scope), { cacheName: CACHE });
}

/**
 * The browser, or another site on the origin, may have emptied the cache.
 * @param {Client | ServiceWorker | MessagePort | null} page
 */
async function mend(page) {
  page?.postMessage(
    await fill().then(
      () => "whole",
      () => "incomplete",
    ),
  );
}

async function activate() {
  const outdated = (await caches.keys()).filter(
    (name) => name.startsWith(OUR_CACHES) && name !== CACHE,
  );
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function ownFile(path) {
  return (await cached(path)) ?? fetch(new URL(path, scope));
}

/**
 * An address that is not ours may be another site's, so the network is asked first.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function unknownPage(request) {
  const response = await fetch(request).catch(() => undefined);
  if (response && response.status !== 404) return response;
  const page = await ownFile("404.html");
  return new Response(page.body, { status: 404, headers: page.headers });
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "mend") event.waitUntil(mend(event.source));
});
worker.addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  if (event.request.method !== "GET" || !address.href.startsWith(scope.href)) return;
  const path = address.pathname.slice(scope.pathname.length).replace(/(^|\/)index\.html$/, "$1");
  if (Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(ownFile(path));
  } else if (Object.hasOwn(RELEASE.files, `${path}/`)) {
    // As a server would, or the page's relative base would be off by one.
    address.pathname += "/";
    event.respondWith(Response.redirect(address));
  } else if (event.request.mode === "navigate") {
    event.respondWith(unknownPage(event.request));
  }
});
