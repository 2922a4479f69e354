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

/**
 * Gives the reason if it fails, and otherwise "".
 * @param {string} key @param {string} text
 */
function store(key, text) {
    try {
        localStorage.setItem(key, text);
        return "";
    } catch (error) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        return isFull ? "the browser's storage is full" : "the browser does not let this page store anything";
    }
}

/** Safari, like every browser on an iPhone, keeps the storage of another site's frame only until it quits. */
function isStorageTemporary() {
    const top = [...(location.ancestorOrigins ?? [])].at(-1) ?? location.origin;
    return navigator.vendor === "Apple Computer, Inc." && top !== location.origin;
}

/** A sentence that tells the player why their progress would be lost, and what to do. It is "" if all is well. */
export function storageTrouble() {
    const key = "/parlor/test";
    const refusal = store(key, "x".repeat(1024));
    if (refusal !== "") return `Your progress cannot be saved, because ${refusal}. Check this site's data in the browser's settings.`;
    localStorage.removeItem(key);
    return isStorageTemporary() ? "Inside another site's page, this browser forgets your progress when it closes." : "";
}

/**
 * One game's share of the storage. All the games on a site such as itch.io have the same storage.
 * @param {string} prefix Of all its keys.
 */
export const openStorage = (prefix) => ({
    /** @param {string} key */
    get: (key) => attempt(() => localStorage.getItem(prefix + key), null),
    /** @param {string} key @param {string} text */
    set: (key, text) => store(prefix + key, text),
    /** @param {string} key */
    remove: (key) => attempt(() => localStorage.removeItem(prefix + key), undefined),
    keys: () => attempt(() => Object.keys(localStorage), []).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : [])),
});
