// The service worker. Each build's code has a folder and a cache of its own, so a page that is open goes on with the
// files that it started with, and the next visit gets the new build whole.

/** Filled in by the build. @type {{ folder: string, files: string[] }} */
const BUILD = { folder: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share a host.
const PREFIX = `ninefold ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.folder;

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, { cache: file.startsWith(BUILD.folder) ? "default" : "no-cache" });
  const isPage = file === "./" || file.endsWith(".html");
  if (!response.ok || (isPage && !(await response.clone().text()).includes(BUILD.folder))) {
    throw new Error(`${file} is missing, or from another build`);
  }
  // A host may redirect to a tidier address, and a redirected response cannot answer a navigation.
  return new Response(await response.blob(), { headers: response.headers });
}

/** Of the languages, only the one that this script's address names is kept. */
async function install() {
  const isWanted = (/** @type {string} */ file) => file.match(/words-(.+?)(-[a-z_]{6,})?\.js$/)?.[1] === location.search.slice(1);
  const files = BUILD.files.filter((file) => !file.includes("/words-") || isWanted(file));
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, at) => cache.put(file, responses[at])));
  await worker.skipWaiting();
}

/** Older builds go once no page but the one being replaced could be using them. Later ones are still installing. */
async function dropOlderBuilds() {
  if ((await worker.clients.matchAll({ includeUncontrolled: true })).length <= 1) {
    const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
    await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
  }
}

/** Some hosts redirect each page to its name without `.html`, which is then what gets reloaded. @param {string} url */
function storedAddress(url) {
  const address = url.replace(/[?#].*/, "").replace(/\/index(\.html)?$/, "/");
  const isPage = BUILD.files.some((file) => worker.registration.scope + file === `${address}.html`);
  return isPage ? `${address}.html` : address;
}

/** @param {Request} request */
async function answer(request) {
  const address = storedAddress(request.url);
  const own = await (await caches.open(CACHE)).match(address, { ignoreVary: true });
  return own ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

/** A picture from the system's share sheet goes where pictures.js looks for it. @param {Request} request */
async function receive(request) {
  await (await caches.open("ninefold picture")).put("picture", new Response((await request.formData()).get("picture")));
  return Response.redirect("scan.html#picture", 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
  else if (event.request.url === `${worker.registration.scope}scan.html`) event.respondWith(receive(event.request));
  if (event.request.mode === "navigate") event.waitUntil(dropOlderBuilds());
});
