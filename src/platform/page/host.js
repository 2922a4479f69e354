import { Controls } from "./controls.js";
import { add } from "./dom.js";
import { isFullscreen } from "./fullscreen.js";
import { Keyboard } from "./keyboard.js";
import { Pads } from "./pads.js";
import { followPointers } from "./pointers.js";
import { Speakers } from "./speakers.js";
import { WebGl } from "./webgl.js";
import { GameWindow } from "./window.js";

/**
 * @typedef {import("./events.js").GameEvent} GameEvent
 *
 * @typedef {object} Engine The calls that the page makes of the running game.
 * @property {(speakers: number, frames: number) => Float32Array | null} mix
 * @property {(host: number, x: number, y: number) => boolean} isOnWidget
 */

/** The display's rate is the median of so many frames. */
const timedFrames = 31;
/** The display's times are rounded by up to so much. */
const frameToleranceMs = 1;
/** So long the page has to grant a wish for fullscreen, before the game is told how things are. */
const fullscreenPatienceMs = 1000;

/**
 * Sets a canvas's size unless it has it already, since setting it also clears it.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height
 */
function resizeCanvas(canvas, width, height) {
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** The page's side of host_web.cpp, which calls most of what is public here. */
export class Host {
    refreshRate = 60;
    runsWhileHidden = false;
    hasFocus = true;
    /** Frames a second; 0 is the display's rate. */
    frameCap = 0;
    /** @type {GameEvent[]} */
    #events = [];
    /** @type {number[]} */
    #periods = [];
    /** @type {Speakers | null} */
    #speakers = null;
    #pads = new Pads();
    /** The address of the game's side of this, while a window is open, and otherwise 0. */
    #window = 0;
    #frameTime = 0;
    #frameStart = 0;
    #nextFrameTime = 0;
    #unmagnified = document.createElement("canvas");
    #element;
    #layers;
    #keyboard;
    #controls;
    #engine;

    /**
     * @param {HTMLElement} element
     * @param {boolean | "auto"} controls
     * @param {Engine} engine
     */
    constructor(element, controls, engine) {
        this.#element = element;
        this.#engine = engine;
        const surface = add(element, "div", { className: "parlor-surface", tabIndex: 0 });
        this.#layers = [0, 1, 2, 3].map(() => add(surface, "canvas", { width: 0, height: 0 }));
        this.window = new GameWindow(surface);
        this.#keyboard = new Keyboard(surface, this.#post);
        this.#controls = new Controls(element, controls, this.#post, {
            ...followPointers(surface, this.#post),
            isOnWidget: ({ x, y }) => this.#window !== 0 && engine.isOnWidget(this.#window, x, y),
        });
        for (const type of ["pointerdown", "pointerup"]) surface.addEventListener(type, () => this.#keyboard.focus());
        // The browser would take the focus from the field that is being typed in.
        surface.addEventListener("mousedown", (event) => event.preventDefault());
        document.addEventListener("fullscreenchange", this.#postFullscreen);
        addEventListener("languagechange", () => this.describe().forEach(this.#post));
    }

    /** @param {GameEvent} event */
    #post = (event) => {
        if (event.kind === "focus") this.hasFocus = Boolean(event.isOn);
        if (this.#window !== 0) this.#events.push(event);
    };
    #postFullscreen = () => this.#post({ kind: "fullscreen", isOn: isFullscreen() });
    postQuit = () => this.#post({ kind: "quit" });

    /** @param {number} time Of this frame of the display, in milliseconds. */
    startFrame(time) {
        if (!document.hidden) this.#periods.push(time - this.#frameTime);
        this.#frameTime = time;
        this.#frameStart = performance.now();
        if (this.#periods.length < timedFrames) return;
        const median = this.#periods.splice(0).sort((a, b) => a - b)[timedFrames >> 1];
        if (median > 0) this.refreshRate = 1000 / median;
    }

    /** Says whether the frame cap lets a frame start at that time of the display. @param {number} time */
    isFrameDue(time) {
        if (this.frameCap === 0) return true;
        const period = 1000 / this.frameCap;
        if (time < this.#nextFrameTime - frameToleranceMs) return false;
        this.#nextFrameTime = Math.max(this.#nextFrameTime + period, time + period / 2);
        return true;
    }

    /** F5 pauses a replay, and so must not reload the page. */
    takeReplayKeys() {
        this.#keyboard.browsersOwn.delete("F5");
    }

    /** Seconds. It starts each frame at the display's own time for that, which has no jitter. */
    now() {
        return (this.#frameTime + performance.now() - this.#frameStart) / 1000;
    }

    /**
     * False if a window is open already.
     * @param {string} title @param {number} address
     */
    open(title, address) {
        if (this.#window !== 0) return false;
        this.#window = address;
        document.title = title;
        this.#controls.joinAgain();
        // A game in a frame, or beside a field that is being typed in, waits to be clicked.
        if (window.self === window.top && document.activeElement === document.body) this.#keyboard.focus();
        return true;
    }

    close() {
        this.#window = 0;
    }

    /** @returns {GameEvent[]} */
    describe() {
        return [{ kind: "language", text: navigator.language }];
    }

    takeEvents() {
        this.#pads.poll(this.#post);
        return this.#events.splice(0);
    }

    room() {
        const { width, height } = this.window;
        return { width, height, pixelWidth: Math.round(width * devicePixelRatio), pixelHeight: Math.round(height * devicePixelRatio) };
    }

    /** @param {boolean} isShown Whether its canvas is to be the page's picture. */
    openWebGl(isShown) {
        return new WebGl((canvas) => {
            if (!isShown) return;
            this.#layers[0].replaceWith(canvas);
            this.#layers[0] = canvas;
        });
    }

    /** @param {number} layer @param {number} width @param {number} height */
    resize(layer, width, height) {
        resizeCanvas(this.#layers[layer], width, height);
    }

    /**
     * Puts pixels on a layer, magnified by whole numbers.
     * @param {number} layer
     * @param {Uint8Array<ArrayBuffer>} bytes Premultiplied RGBA.
     * @param {number} width @param {number} height
     * @param {number} stride In pixels.
     * @param {number} timesAcross @param {number} timesDown
     */
    paint(layer, bytes, width, height, stride, timesAcross, timesDown) {
        const canvas = this.#layers[layer];
        resizeCanvas(canvas, width * timesAcross, height * timesDown);
        const context = bytes.length > 0 && canvas.getContext("2d", { alpha: layer > 0 });
        if (!context) return;
        const image = new ImageData(new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length), stride, height);
        if (timesAcross * timesDown === 1) return context.putImageData(image, 0, 0);
        resizeCanvas(this.#unmagnified, width, height);
        this.#unmagnified.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
        context.imageSmoothingEnabled = false;
        context.drawImage(this.#unmagnified, 0, 0, canvas.width, canvas.height);
    }

    /**
     * In the screen's own pixels.
     * @param {number} layer
     * @param {number} x @param {number} y @param {number} width @param {number} height
     * @param {boolean} isSmooth
     */
    place(layer, x, y, width, height, isSmooth) {
        const { style } = this.#layers[layer];
        for (const [name, pixels] of Object.entries({ left: x, top: y, width, height }))
            style.setProperty(name, `${pixels / devicePixelRatio}px`);
        style.imageRendering = isSmooth ? "auto" : "pixelated";
    }

    /** @param {boolean} isWanted */
    askForFullscreen(isWanted) {
        const wish = new CustomEvent("parlor:fullscreen", { detail: isWanted, cancelable: true, bubbles: true });
        if (this.#element.dispatchEvent(wish)) console.warn("Fullscreen is left to the page, and this one offers none.");
        setTimeout(this.#postFullscreen, fullscreenPatienceMs);
    }

    /**
     * False if the browser has no sound.
     * @param {number} speakers @param {number} frames
     */
    openSpeakers(speakers, frames) {
        try {
            this.#speakers = new Speakers(frames, (count) => this.#engine.mix(speakers, count));
        } catch (error) {
            console.warn(`There is no sound: ${error}`);
        }
        return this.#speakers !== null;
    }

    areSpeakersOn() {
        return this.#speakers?.isOn ?? false;
    }

    closeSpeakers() {
        this.#speakers?.close();
        this.#speakers = null;
    }

    get clipboard() {
        return this.#keyboard.clipboard;
    }

    /** @type {Keyboard["copy"]} */
    copy = (text) => this.#keyboard.copy(text);
    /** @type {Keyboard["setCaret"]} */
    setCaret = (isTyping, x, y) => this.#keyboard.setCaret(isTyping, x, y);
    /** @param {boolean} isWanted */
    setWantsTab = (isWanted) => void (this.#keyboard.isTabBound = isWanted);
    /** @type {Controls["setLabels"]} */
    setLabels = (labels) => this.#controls.setLabels(labels);
    /** @type {Pads["rumble"]} */
    rumble = (id, seconds, low, high) => this.#pads.rumble(id, seconds, low, high);
}
