// Loads a game into an element of a page, and runs it. docs/shipping.md says how to use it in a page of your own.
import { downloadGame, DownloadError } from "./download.js";
import { Host } from "./host.js";
import { showLoading } from "./loading.js";
import { showNotice, showWarning } from "./notice.js";
import { GameSocket, joinFlags } from "./sockets.js";
import { openStorage, storageTrouble } from "./storage.js";

/**
 * @typedef {object} PlayOptions
 * @property {boolean | "auto"} [controls] On-screen ones. "auto", the default, shows them from the first touch.
 * @property {string[]} [flags] The game's command line.
 * @property {string[]} [files] More to fetch from its folder, for flags such as --replay to name.
 *
 * @typedef {object} Outcome
 * @property {number} exitCode 1 too if it could not be loaded, or crashed.
 * @property {string} log The end of what it printed.
 * @property {(path: string) => Uint8Array<ArrayBuffer> | undefined} read A file that it wrote.
 *
 * @typedef {object} Program What Emscripten makes.
 * @property {(words: string[]) => number} callMain
 * @property {(turn: number) => number} _parlor_turn
 * @property {(speakers: number, frames: number) => number} _parlor_mix
 * @property {(host: number, x: number, y: number) => number} _parlor_is_on_widget
 * @property {() => void} [_parlor_link_online] Only a game that has online play has it.
 * @property {() => number} stackSave
 * @property {(top: number) => void} stackRestore
 * @property {Float32Array} HEAPF32
 * @property {Record<string, string>} ENV
 * @property {any} FS
 */

const keptLines = 40;
/** A headless run gives the page back after so long. */
const headlessSliceMs = 50;
/** The user's data folder, and so the start of the saves' keys. */
const dataFolder = "/parlor";

class Player {
    /** @type {string[]} */
    log = [];
    /** @type {Program | undefined} */
    program;
    /** @type {unknown} */
    #crash;
    #host;
    /** Is called for each message from a relay. */
    #onMessage = () => {};

    /** @param {HTMLElement} element @param {boolean | "auto"} controls */
    constructor(element, controls) {
        this.#host = new Host(element, controls, {
            mix: (speakers, frames) => this.#mix(speakers, frames),
            isOnWidget: (host, x, y) => !this.#crash && Boolean(this.program?._parlor_is_on_widget(host, x, y)),
        });
    }

    /**
     * Gives the exit code.
     * @param {Awaited<ReturnType<typeof downloadGame>>} game
     * @param {string[]} flags
     */
    async run({ program: thisProgram, storageKey, instantiate, files }, flags) {
        /** @type {{turn: number, isPaced: boolean, stackTop: number} | undefined} */
        let loop;
        /** @type {Program} */
        const program = await instantiate({
            thisProgram,
            storage: openStorage(storageKey),
            host: this.#host,
            openSocket: (/** @type {string} */ url) => new GameSocket(url, () => this.#onMessage()),
            preRun: [(/** @type {Program} */ { ENV }) => (ENV.XDG_DATA_HOME = dataFolder)],
            wasmBinary: files.get("game.wasm"),
            print: (/** @type {string} */ line) => this.#print(line, console.log),
            printErr: (/** @type {string} */ line) => this.#print(line, console.error),
            takeTurns: (/** @type {number} */ turn, /** @type {boolean} */ isPaced) => {
                loop = { turn, isPaced, stackTop: program.stackSave() };
            },
        });
        this.program = program;
        // The game looks for its pack beside its program.
        program.FS.symlink("/game", "/proc/self/exe");
        for (const [path, bytes] of files) {
            if (path === "game.wasm") continue;
            program.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
            program.FS.writeFile(`/${path}`, bytes, { canOwn: true });
        }

        if (flags.some((flag) => flag.startsWith("--replay"))) this.#host.takeReplayKeys();
        const exitCode = program.callMain([...flags, ...(program._parlor_link_online ? joinFlags(location.hash) : [])]);
        if (!loop) return exitCode;
        // What main and its callers hold stays on the stack, since the game's callbacks refer to it.
        program.stackRestore(loop.stackTop);
        return this.#takeTurns(program, loop.turn, loop.isPaced).finally(() => this.#host.closeSpeakers());
    }

    /** @param {Program} program @param {number} turn @param {boolean} isPaced */
    async #takeTurns(program, turn, isPaced) {
        let exitCode = -1;
        // A page that is closing gets no more frames, so the game's last tick and its shutdown must run at once.
        addEventListener("pagehide", ({ persisted }) => {
            if (persisted || !isPaced || this.#crash) return;
            this.#host.postQuit();
            for (let turns = 0; turns < 2 && exitCode < 0; ++turns) exitCode = program._parlor_turn(turn);
        });
        while (exitCode < 0) {
            const time = await (isPaced ? this.#nextFrame() : new Promise((resolve) => setTimeout(resolve)));
            if (time !== undefined && !this.#host.isFrameDue(time)) continue;
            this.#host.startFrame(time ?? performance.now());
            if (this.#crash) throw this.#crash;
            const end = performance.now() + (isPaced ? 0 : headlessSliceMs);
            while (exitCode < 0) {
                exitCode = program._parlor_turn(turn);
                if (isPaced || performance.now() >= end) break;
            }
        }
        return exitCode;
    }

    /**
     * Waits for the display's next frame, and gives its time. A hidden tab that hosts a match waits for a message.
     * @returns {Promise<number | undefined>}
     */
    #nextFrame() {
        return new Promise((resolve) => {
            const request = requestAnimationFrame(resolve);
            this.#onMessage = () => {
                if (!document.hidden || !this.#host.runsWhileHidden) return;
                cancelAnimationFrame(request);
                resolve(undefined);
            };
        });
    }

    /** @param {number} speakers @param {number} frames */
    #mix(speakers, frames) {
        if (!this.program || this.#crash) return null;
        try {
            const first = (this.program._parlor_mix(speakers, frames) >>> 0) / Float32Array.BYTES_PER_ELEMENT;
            return this.program.HEAPF32.subarray(first, first + 2 * frames);
        } catch (error) {
            this.#crash = error;
            return null;
        }
    }

    /** @param {string} line @param {(line: string) => void} echo */
    #print(line, echo) {
        echo(line);
        this.log = [...this.log, line].slice(-keptLines);
    }

    /** @param {unknown} error */
    noteFailure(error) {
        this.#crash ??= error;
        console.error(error);
        this.log.push(String(error));
    }

    /** @type {Outcome["read"]} */
    read = (path) => (this.program?.FS.analyzePath(path).exists ? this.program.FS.readFile(path) : undefined);

    /** The flight recorder's. Files last only as long as the page, so it is always the first. */
    replay() {
        /** @type {string[]} */
        const ids = this.program?.FS.analyzePath(dataFolder).exists ? this.program.FS.readdir(dataFolder) : [];
        return ids.map((id) => this.read(`${dataFolder}/${id}/replays/play-000001.replay`)).find(Boolean);
    }
}

/**
 * What to tell the player of a game that did not end well.
 * @param {unknown} error Undefined if the game itself reported the failure.
 * @param {string} log
 * @returns {import("./notice.js").Notice}
 */
function noticeOf(error, log) {
    const heading = "The game could not be loaded";
    if (error instanceof DownloadError) return { heading, advice: error.advice, button: "Try again" };
    if (String(error).includes("CompileError"))
        return { heading, advice: "This browser is too old for it, or the download is damaged. Update the browser, or try again.", button: "Try again" };
    const advice = log.includes("cannot be written: the browser")
        ? "Your progress could not be saved. Allow this site to store data, or make room, in the browser's settings."
        : "Something went wrong. If it happens again, send the game's maker the replay and the text below.";
    return { heading: "The game has stopped", advice };
}

/**
 * Plays the game whose folder holds this one. Whatever goes wrong is shown in the element, and nothing is thrown.
 * @param {HTMLElement} element Of the class "parlor", and with a size. The game fills it.
 * @param {PlayOptions} [options]
 * @returns {Promise<Outcome>} When the game ends.
 */
export async function play(element, { controls = "auto", flags = [], files = [] } = {}) {
    element.querySelector(".parlor-unstarted")?.remove();
    const player = new Player(element, controls);
    const trouble = storageTrouble();
    if (trouble !== "") showWarning(element, trouble, window.self !== window.top);
    const loading = showLoading(element);
    let exitCode = 1;
    let failure;
    try {
        const game = await downloadGame(files, loading.report).finally(loading.close);
        element.dispatchEvent(new Event("parlor:loaded"));
        exitCode = await player.run(game, flags);
    } catch (error) {
        // std::exit throws one of these.
        const { name, status } = Object(error);
        if (name === "ExitStatus") exitCode = status;
        else player.noteFailure((failure = error));
    }
    const log = player.log.join("\n");
    showNotice(element, exitCode === 0 ? { heading: "The game has ended" } : { ...noticeOf(failure, log), details: log, replay: player.replay() });
    return { exitCode, log, read: player.read };
}
