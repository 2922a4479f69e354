/**
 * What the build wrote into game.json.
 * @typedef {{program: string, version: string, storageKey: string, sizes: Record<string, number>, hashes: Record<string, string>}} Manifest
 */

/** The folder of index.html. */
const gameFolder = new URL("..", import.meta.url);

const checkTheConnection = "The download broke off. Check your connection, and try again.";
const tellTheMaker = "A part of the game is missing from this site. If trying again does not help, tell the game's maker.";
const incomplete = "A part of the game arrived incomplete. If trying again does not help, tell the game's maker.";

/** Its message names the file and the cause, and its advice is for the player. */
export class DownloadError extends Error {
    /** @param {string} path @param {string} cause @param {string} advice */
    constructor(path, cause, advice) {
        super(`${path} cannot be loaded: ${cause}`);
        this.advice = advice;
    }
}

/**
 * @param {string} path
 * @param {number | undefined} size That the manifest gives it.
 * @param {(bytes: number) => void} count
 */
async function download(path, size, count) {
    /** @param {Error} error @returns {never} */
    const brokeOff = (error) => {
        throw new DownloadError(path, error.message, checkTheConnection);
    };
    // Checked each time, so that a player gets all of an update or none.
    const response = await fetch(new URL(path, gameFolder), { cache: "no-cache" }).catch(brokeOff);
    if (!response.ok) {
        const advice = response.status >= 500 ? "The site is having trouble. Try again in a moment." : tellTheMaker;
        throw new DownloadError(path, `the server answered ${response.status}`, advice);
    }
    const reader = response.body?.getReader();
    const next = () => reader?.read().catch(brokeOff);
    const pieces = [];
    for (let piece = await next(); piece && !piece.done; piece = await next()) {
        pieces.push(piece.value);
        count(piece.value.length);
    }
    const bytes = new Uint8Array(await new Blob(pieces).arrayBuffer());
    if (size !== undefined && bytes.length !== size) throw new DownloadError(path, `it has ${bytes.length} bytes of ${size}`, incomplete);
    return bytes;
}

/**
 * Throws if a file is of another version than the manifest, as while a site is being updated. Only a secure page can tell.
 * @param {string} path @param {Uint8Array<ArrayBuffer>} bytes @param {string | undefined} hash
 */
async function checkVersion(path, bytes, hash) {
    if (hash === undefined || !isSecureContext) return;
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== hash)
        throw new DownloadError(path, "it is of another version", "The game is being updated, or its download is damaged. Try again in a moment.");
}

/** @returns {Promise<Manifest>} */
async function downloadManifest() {
    const bytes = await download("game.json", undefined, () => {});
    return new Response(bytes).json().catch((error) => {
        throw new DownloadError("game.json", error.message, incomplete);
    });
}

/** @param {string} version */
async function importProgram(version) {
    const { default: instantiate } = await import(new URL(`game.js?${version}`, gameFolder).href).catch((error) => {
        throw new DownloadError("game.js", error.message, incomplete);
    });
    if (!instantiate) throw new DownloadError("game.js", "it is cut short", incomplete);
    return instantiate;
}

/**
 * Fetches the program, its pack, and any more files. The sizes are the manifest's, since a server that compresses
 * states others.
 * @param {string[]} more
 * @param {(share: number) => void} report It is called whenever something arrives.
 */
export async function downloadGame(more, report) {
    const { program, version, storageKey, sizes, hashes } = await downloadManifest();
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    let received = 0;
    const paths = [...Object.keys(sizes), ...more];
    const downloads = paths.map((path) => download(path, sizes[path], (bytes) => report((received += bytes) / total)));
    const [instantiate, ...contents] = await Promise.all([importProgram(version), ...downloads]);
    await Promise.all(paths.map((path, index) => checkVersion(path, contents[index], hashes[path])));
    return { program, storageKey, instantiate, files: new Map(paths.map((path, index) => [path, contents[index]])) };
}
