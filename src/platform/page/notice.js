import { add } from "./dom.js";

/** The cache may hold scripts from before an update, which a plain reload would keep. */
async function startAgain() {
    const scripts = performance.getEntriesByType("resource").filter(({ name }) => /\/parlor\/\w+\.js$/.test(name));
    await Promise.allSettled(scripts.map(({ name }) => fetch(name, { cache: "reload" })));
    location.reload();
}

/**
 * Covers the game with words, which stay text whatever they hold.
 * @param {HTMLElement} element
 * @param {string} heading
 * @param {string} details
 * @param {Uint8Array<ArrayBuffer>} [replay] To offer as a download.
 */
export function showNotice(element, heading, details, replay) {
    const notice = add(element, "div", { className: "parlor-notice", role: "alert", tabIndex: -1 });
    // Not a button, which the player may still be hammering.
    if (document.hasFocus()) notice.focus({ preventScroll: true });
    add(notice, "h1", { textContent: heading });
    add(notice, "pre", { textContent: details });
    add(notice, "button", { textContent: "Start again", onclick: startAgain });
    if (!replay) return;
    const href = URL.createObjectURL(new Blob([replay]));
    add(notice, "a", { textContent: "Save the replay", download: "play.replay", href });
}
