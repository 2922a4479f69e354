import { add } from "./dom.js";
import { startAgain } from "./notice.js";

/** With nothing arriving for so long, the download has stalled. */
const stallMs = 8000;

/**
 * Shows how far the download has got, and offers a retry while it is stalled.
 * @param {HTMLElement} element
 */
export function showLoading(element) {
    const box = add(element, "div", { className: "parlor-loading" });
    const bar = add(box, "progress", { value: 0, ariaLabel: "Loading" });
    const stall = add(box, "p", { role: "alert", hidden: true });
    stall.append("The download has stalled. Check your connection, or wait. ");
    add(stall, "button", { textContent: "Try again", onclick: startAgain });

    let timer = 0;
    /** @param {number} share */
    const report = (share) => {
        bar.value = share;
        stall.hidden = true;
        clearTimeout(timer);
        timer = window.setTimeout(() => (stall.hidden = false), stallMs);
    };
    report(0);
    return { report, close: () => box.remove() };
}
