// Keeps one whole version of a game, and serves its page from that alone. Each build has a worker of its own, which
// takes over only when it has every file. Saves are in localStorage, which a worker cannot touch.

/** The SHA-256 of each file, by its path. The build fills these two in. @type {Record<string, string>} */
const hashes = {};
const version = "";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheName = `parlor ${scope} ${version}`;

/** @param {string} path */
const urlOf = (path) => scope + path.split("/").map(encodeURIComponent).join("/");

/** Throws unless the site has this version's file. @param {string} path */
async function fetchChecked(path) {
    const response = await fetch(urlOf(path), { cache: "no-cache" });
    const bytes = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    // Many hosts add a script of their own to each page, so the build has written the page's hash into it.
    const isRight = path === "index.html" ? new TextDecoder().decode(bytes).includes(hashes[path]) : hash === hashes[path];
    if (!response.ok || !isRight) throw new Error(`${path} is not of this version`);
    // A new response, since a browser refuses a page whose response was redirected.
    return new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function install() {
    const paths = Object.keys(hashes);
    const responses = await Promise.all(paths.map(fetchChecked));
    const cache = await caches.open(cacheName);
    await Promise.all(paths.map((path, index) => cache.put(urlOf(path), responses[index])));
}

async function forgetOtherVersions() {
    const others = (await caches.keys()).filter((name) => name.startsWith(`parlor ${scope} `) && name !== cacheName);
    await Promise.all(others.map((name) => caches.delete(name)));
}

/** Another tab may still be loading the old version. @param {ExtendableMessageEvent} event */
async function takeOverIfAlone(event) {
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    if (tabs.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
    else event.source?.postMessage("not yet");
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event)));
worker.addEventListener("fetch", (event) => {
    const { method, url } = event.request;
    if (method !== "GET" || !url.startsWith(scope)) return;
    const path = decodeURIComponent(url.slice(scope.length).replace(/[?#].*/, "")) || "index.html";
    if (Object.hasOwn(hashes, path)) event.respondWith(caches.match(urlOf(path), { cacheName }).then((kept) => kept ?? fetchChecked(path)));
});
