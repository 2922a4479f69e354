/**
 * What the build wrote into game.json.
 * @typedef {{program: string, version: string, sizes: Record<string, number>}} Manifest
 */

/** The folder of index.html. */
export const gameFolder = new URL("..", import.meta.url);

/** @param {string} path */
async function request(path) {
    // Checked each time, so that a player gets all of an update or none.
    const response = await fetch(new URL(path, gameFolder), { cache: "no-cache" }).catch((error) => {
        throw new Error(`${path} cannot be loaded: ${error.message}`);
    });
    if (!response.ok) throw new Error(`${path} cannot be loaded: the server answered ${response.status}`);
    return response;
}

/**
 * @param {string} path
 * @param {(bytes: number) => void} count
 */
async function download(path, count) {
    const reader = (await request(path)).body?.getReader();
    const pieces = [];
    for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
        pieces.push(piece.value);
        count(piece.value.length);
    }
    return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/**
 * Fetches the program, its pack, and any more files. The sizes are the manifest's, since a server that compresses
 * states others.
 * @param {string[]} more
 * @param {(share: number) => void} report
 */
export async function downloadGame(more, report) {
    /** @type {Manifest} */
    const { program, version, sizes } = await (await request("game.json")).json();
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    let received = 0;
    const paths = [...Object.keys(sizes), ...more];
    const contents = await Promise.all(paths.map((path) => download(path, (bytes) => report((received += bytes) / total))));
    return { program, version, files: new Map(paths.map((path, index) => [path, contents[index]])) };
}
