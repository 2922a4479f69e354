// The page's side of window_device_web.cpp.
import { add } from "./dom.js";

/** @param {Uint8Array<ArrayBuffer>} bytes RGBA. @param {number} width */
function urlOfPicture(bytes, width) {
    const picture = new ImageData(new Uint8ClampedArray(bytes), width);
    const canvas = Object.assign(document.createElement("canvas"), { width, height: picture.height });
    canvas.getContext("2d")?.putImageData(picture, 0, 0);
    return canvas.toDataURL();
}

export class GameWindow {
    #surface;
    #cursor = "auto";
    #isCursorVisible = true;
    #wantsLock = false;
    /** @type {Set<string>} */
    #refused = new Set();

    /** @param {HTMLElement} surface */
    constructor(surface) {
        this.#surface = surface;
        // A browser locks the pointer only after a press, and lets go of it at Escape.
        surface.addEventListener("pointerdown", () => this.#lock());
    }

    get width() {
        return this.#surface.clientWidth;
    }

    get height() {
        return this.#surface.clientHeight;
    }

    /** @param {string} title */
    setTitle(title) {
        document.title = title;
    }

    /** @param {Uint8Array<ArrayBuffer>} bytes @param {number} width */
    setIcon(bytes, width) {
        for (const link of document.querySelectorAll("link[rel~=icon]")) link.remove();
        add(document.head, "link", { rel: "icon", href: urlOfPicture(bytes, width) });
    }

    /** @param {Uint8Array<ArrayBuffer>} bytes @param {number} width @param {number} x @param {number} y Of the hotspot. */
    setCursor(bytes, width, x, y) {
        this.#cursor = bytes.length > 0 ? `url(${urlOfPicture(bytes, width)}) ${x} ${y}, auto` : "auto";
        this.showCursor(this.#isCursorVisible, this.#wantsLock);
    }

    /** @param {boolean} isVisible @param {boolean} isLocked */
    showCursor(isVisible, isLocked) {
        this.#isCursorVisible = isVisible;
        this.#wantsLock = isLocked;
        this.#surface.style.cursor = isVisible ? this.#cursor : "none";
        if (!isLocked && document.pointerLockElement === this.#surface) document.exitPointerLock();
        this.#lock();
    }

    /** @param {string} url */
    openUrl(url) {
        open(url, "_blank", "noopener");
    }

    /** Warns once. @param {string} what */
    cannot(what) {
        if (!this.#refused.has(what)) console.warn(`A game in a browser cannot ${what}.`);
        this.#refused.add(what);
    }

    async #lock() {
        if (!this.#wantsLock || document.pointerLockElement === this.#surface) return;
        try {
            await this.#surface.requestPointerLock();
        } catch {
            // The next press tries again.
        }
    }
}
