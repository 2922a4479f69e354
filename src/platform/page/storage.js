// localStorage, for files/save_files_web.cpp. A browser may deny it altogether, as in a sandboxed frame.

/**
 * @template Result
 * @param {() => Result} use
 * @param {Result} otherwise
 */
function attempt(use, otherwise) {
    try {
        return use();
    } catch (error) {
        console.warn(`The browser's storage cannot be used: ${error}`);
        return otherwise;
    }
}

export const storage = {
    /** @param {string} key */
    get: (key) => attempt(() => localStorage.getItem(key), null),
    /** @param {string} key */
    remove: (key) => attempt(() => localStorage.removeItem(key), undefined),
    keys: () => attempt(() => Object.keys(localStorage), []),

    /**
     * Gives the reason if it fails, and otherwise "".
     * @param {string} key @param {string} text
     */
    set(key, text) {
        try {
            localStorage.setItem(key, text);
            return "";
        } catch (error) {
            const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
            return isFull ? "the browser's storage is full" : "the browser does not let this page store anything";
        }
    },
};
