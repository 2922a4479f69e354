import { add } from "./dom.js";

/** The cache may hold scripts from before an update, which a plain reload would keep. */
export async function startAgain() {
    const scripts = performance.getEntriesByType("resource").filter(({ name }) => /\/(parlor\/\w+\.js$|game\.js\?)/.test(name));
    const signal = AbortSignal.timeout(2000);
    await Promise.allSettled(scripts.map(({ name }) => fetch(name, { cache: "reload", signal })));
    location.reload();
}

/**
 * @typedef {object} Notice
 * @property {string} heading
 * @property {string} [advice] What the player can do, in a sentence.
 * @property {string} [details] For the game's maker.
 * @property {string} [button] The words on the button that reloads the page.
 * @property {Uint8Array<ArrayBuffer>} [replay] To offer as a download.
 */

/**
 * Covers the game with words, which stay text whatever they hold.
 * @param {HTMLElement} element
 * @param {Notice} notice
 */
export function showNotice(element, { heading, advice = "", details = "", button = "Start again", replay }) {
    const hadFocus = document.hasFocus() && element.contains(document.activeElement);
    const notice = add(element, "div", { className: "parlor-notice", role: "alert", tabIndex: -1 });
    // Not a button, which the player may still be hammering.
    if (hadFocus) notice.focus({ preventScroll: true });
    add(notice, "h1", { textContent: heading });
    add(notice, "p", { textContent: advice });
    add(notice, "button", { textContent: button, onclick: startAgain });
    if (replay) {
        const href = URL.createObjectURL(new Blob([replay]));
        add(notice, "a", { textContent: "Save the replay", download: "play.replay", href });
    }
    add(notice, "pre", { textContent: details });
}

/**
 * Lays a warning over the top of the game, until the player dismisses it.
 * @param {HTMLElement} element
 * @param {string} text
 * @param {boolean} offersOwnTab
 */
export function showWarning(element, text, offersOwnTab) {
    const warning = add(element, "p", { className: "parlor-warning", role: "alert", textContent: `${text} ` });
    if (offersOwnTab) add(warning, "a", { textContent: "Open the game in its own tab", href: location.href, target: "_blank" });
    add(warning, "button", { textContent: "Play anyway", onclick: () => warning.remove() });
    // The game keeps the keyboard.
    warning.addEventListener("mousedown", (event) => event.preventDefault());
}
