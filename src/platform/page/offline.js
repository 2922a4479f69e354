// Lets a game start with no connection, through src/platform/worker/service_worker.js.

const gameFolder = new URL("..", import.meta.url);
const workerUrl = new URL("service_worker.js", gameFolder);
/** An update that takes longer than this goes on beside the old game, and is there at the next start. */
const updatePatienceMs = 3000;

/** @param {number} milliseconds @returns {Promise<void>} */
const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits for any version that is being downloaded, and warns if that fails. @param {ServiceWorkerRegistration | undefined} registration */
async function installation(registration) {
    const worker = registration?.installing;
    if (!worker) return;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    if (worker.state === "redundant") console.warn("A version of the game was not kept, because a file was missing or was not of that version.");
}

/**
 * Downloads any update. It gives true if the site no longer has the game at all.
 * @param {ServiceWorkerRegistration} registration
 */
async function fetchUpdate(registration) {
    if ((await fetch(workerUrl, { method: "HEAD", cache: "no-store" })).status === 404) return true;
    await registration.update();
    await installation(registration);
    return false;
}

/**
 * Asks an update that is waiting to take over, and gives whether it has. It refuses while another tab has the game.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function switchTo(worker) {
    return new Promise((resolve) => {
        navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
        navigator.serviceWorker.addEventListener("message", () => resolve(false));
        navigator.serviceWorker.startMessages();
        worker.postMessage("take over");
    });
}

/**
 * Has the browser keep the game once it has loaded, and brings a kept game up to date. Await it before `play`: after an
 * update it reloads the page, so that no old script stays. It does nothing in a frame, or on a page that came by HTTP
 * from another machine.
 * @param {HTMLElement} element The game's.
 */
export async function keepOffline(element) {
    if (window.self !== window.top || !("serviceWorker" in navigator)) return;
    // A browser may otherwise clear the saves of an installed game when the disk is short of room.
    if (matchMedia("not (display-mode: browser)").matches) void navigator.storage?.persist();
    const registration = await navigator.serviceWorker.getRegistration(gameFolder).catch(() => undefined);
    if (registration?.scope !== gameFolder.href || !navigator.serviceWorker.controller) {
        const register = () => navigator.serviceWorker.register(workerUrl).then(installation, (error) => console.warn(`The game cannot be kept offline: ${error}`));
        return element.addEventListener("parlor:loaded", register, { once: true });
    }

    const isGone = await Promise.race([fetchUpdate(registration).catch(() => false), after(updatePatienceMs)]);
    if (!(isGone ? await registration.unregister() : registration.waiting && (await switchTo(registration.waiting)))) return;
    location.reload();
    await new Promise(() => {});
}
