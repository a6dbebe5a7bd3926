/**
 * Keeps one whole version of the game for offline play. A new version installs beside it, all or
 * nothing, and waits until the player accepts it.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE = new URL("./", location.href).href;
// Other sites' caches may share this origin, as on GitHub Pages.
const CACHE_PREFIX = `gin-rummy ${PAGE} `;
const CACHE = CACHE_PREFIX + BUILD_VERSION;
const FILES = new Map(Object.entries(BUILD_FILES).map(([path, hash]) => [PAGE + path, hash]));

/** The page's name has no hash, and a host may edit it, so its version mark is checked instead. */
async function fetchPage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const text = await response.text();
  if (!response.ok || !text.includes(BUILD_VERSION)) throw new Error("The page is another version");
  return new Response(text, { headers: response.headers });
}

/**
 * @param {string} url
 * @param {string} integrity
 */
async function fetchFile(url, integrity) {
  // Only a name with a hash in it is sure to hold what it held in the last version.
  const unchanged = url.startsWith(`${PAGE}assets/`) ? await caches.match(url) : undefined;
  return (
    unchanged ??
    fetch(url, { integrity, cache: "force-cache" }).catch(() =>
      fetch(url, { integrity, cache: "reload" }),
    )
  );
}

async function install() {
  const urls = [PAGE, ...FILES.keys()];
  const files = [...FILES].map(([url, integrity]) => fetchFile(url, integrity));
  const responses = await Promise.all([fetchPage(), ...files]);
  const cache = await caches.open(CACHE);
  await Promise.all(urls.map((url, index) => cache.put(url, responses[index])));
}

async function activate() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Chromium keeps compiled WebAssembly with the copy that it came from, and the first visit's came
 * from the HTTP cache. Using that copy while it lasts saves the second visit compiling it again.
 *
 * @param {string} url
 */
function alreadyCompiled(url) {
  const integrity = FILES.get(url);
  return fetch(url, { integrity, cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
}

/**
 * @param {Request} request
 * @param {string} url
 */
async function answer(request, url) {
  const compiled = url.endsWith(".wasm") ? await alreadyCompiled(url) : null;
  if (compiled?.ok) return compiled;
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", ({ data }) => data === "take over" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && (url === PAGE || FILES.has(url))) {
    event.respondWith(answer(event.request, url));
  }
});
