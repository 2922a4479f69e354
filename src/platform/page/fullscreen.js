import { addTool } from "./dom.js";

/** An iPhone has no Fullscreen API, so `fullscreenElement` is undefined there. */
export const isFullscreen = () => Boolean(document.fullscreenElement);

/**
 * Adds a button for fullscreen, and grants the game's own wishes. A frame needs `allow="fullscreen"` for both.
 * @param {HTMLElement} element
 */
export function offerFullscreen(element) {
    if (!document.fullscreenEnabled) return;
    /** @param {boolean} isWanted */
    const set = (isWanted) => {
        if (isWanted === isFullscreen()) return;
        const change = isWanted ? element.requestFullscreen() : document.exitFullscreen();
        change.catch((error) => console.warn(`Fullscreen was refused: ${error}`));
    };
    const outline = "M2 7V2h5M13 2h5v5M18 13v5h-5M7 18H2v-5";
    addTool(element, "parlor-fullscreen", "Fullscreen", outline, () => set(!isFullscreen()));
    element.addEventListener("parlor:fullscreen", (event) => {
        event.preventDefault();
        set(event instanceof CustomEvent && event.detail);
    });
}
