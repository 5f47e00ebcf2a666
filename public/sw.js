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
  // A copy, since a response that was redirected cannot answer a navigation.
  const type = response.headers.get("Content-Type") ?? "";
  return new Response(await response.blob(), { headers: { "Content-Type": type } });
}

async function install() {
  const paths = Object.keys(RELEASE.files);
  // Nothing is stored until everything has arrived.
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(new URL(path, scope), responses[index])));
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
  const address = new URL(path, scope);
  // Another site on the origin may have emptied the cache.
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(address);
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

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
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
