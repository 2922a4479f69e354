// A page's connection to its game. A game's own page can use it too: import { Link } from "/parlor/link.js".

/**
 * The first three end by themselves. The rest last until `join`.
 * @typedef {"connecting" | "playing" | "lost" | "left" | "over" | "full" | "replaced" | "dismissed" | "expired"} Status
 */

/**
 * @typedef {object} Welcome
 * @property {number} playerIndex
 * @property {number} connectedCount
 * @property {Record<string, string>} labels By the name of a button or a stick.
 */

/**
 * @typedef {object} Handlers
 * @property {(status: Status) => void} [status]
 * @property {(welcome: Welcome) => void} [welcome] At each join and leave, and when a label changes.
 * @property {(color: string) => void} [color] As "#rrggbb".
 * @property {(question: string) => void} [prompt] An empty one takes the last down.
 * @property {(value: unknown) => void} [custom] From `Phones::send`.
 */

const HEARTBEAT_MS = 1000;
const RETRY_MS = 1000;
const MAX_MISSED_BEATS = 4;
const MAX_UNSENT = 64;
const TOKEN_SLOT = "parlor resume token";
/** @type {Record<number, Status | undefined>} */
const STATUS_OF_CLOSE_CODE = { 1001: "over", 4000: "replaced", 4001: "full", 4002: "dismissed" };

/**
 * The tab's storage outlasts a reload, and the browser's a new scan. One that is set to keep nothing throws.
 * @param {"sessionStorage" | "localStorage"} kind
 * @param {(storage: Storage) => string | null | void} use
 */
function withStorage(kind, use) {
    try {
        return use(window[kind]) ?? "";
    } catch {
        return "";
    }
}

export class Link {
    /** @param {Handlers} [handlers] */
    constructor(handlers = {}) {
        /** @private */
        this.handlers = handlers;
        /** @private @type {{buttons: Record<string, boolean>, sticks: Record<string, {x: number, y: number}>, custom?: unknown}} */
        this.state = { buttons: {}, sticks: {} };
        /** @private @type {string[]} */
        this.unsent = [];
        /** @private @type {WebSocket | null} */
        this.socket = null;
        /** @private */
        this.token = withStorage("sessionStorage", (storage) => storage.getItem(TOKEN_SLOT));
        /** @private */
        this.missedBeats = 0;
        /** @type {Status} */
        this.status = "connecting";
        setInterval(() => this.beat(), HEARTBEAT_MS);
        this.connect();
    }

    /** @param {string} name @param {boolean} isDown */
    setButton(name, isDown) {
        if (Boolean(this.state.buttons[name]) === isDown) return;
        this.state.buttons[name] = isDown;
        this.sendState();
    }

    /** Each is from -1 to 1, and +y is up. @param {string} name @param {number} x @param {number} y */
    setStick(name, x, y) {
        // No thumb is finer than this, and each change goes into the game's replay.
        const push = { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
        const before = this.state.sticks[name];
        if (before?.x === push.x && before.y === push.y) return;
        this.state.sticks[name] = push;
        this.sendState();
    }

    /** The game's `custom()`, until the next. @param {unknown} value */
    setCustom(value) {
        this.state.custom = value;
        this.sendState();
    }

    /** One of the game's `messages()`. @param {unknown} value */
    send(value) {
        this.sendOnce({ message: value ?? null });
    }

    /** To the game's prompt. @param {string} text */
    answer(text) {
        this.sendOnce({ answer: text });
    }

    /** Takes this page's place back, if it is still held, or else a new one. */
    join() {
        this.socket?.close(4000);
        this.setStatus("connecting");
        this.connect();
    }

    /** Frees the place at once, if the game can be reached. */
    leave() {
        this.socket?.close(1000);
        this.socket = null;
        this.unsent = [];
        this.setStatus("left");
    }

    /** @private */
    connect() {
        const address = new URL(`/ws${location.search}`, location.href);
        address.protocol = address.protocol.replace("http", "ws");
        address.searchParams.set("beat", "1");
        if (this.token) address.searchParams.set("resume", this.token);
        else address.searchParams.set("rejoin", withStorage("localStorage", (storage) => storage.getItem(TOKEN_SLOT)));
        this.missedBeats = 0;
        const socket = new WebSocket(address.href);
        this.socket = socket;
        socket.onmessage = (event) => this.socket === socket && this.receive(JSON.parse(event.data));
        socket.onclose = (event) => this.socket === socket && this.lose(event.code);
    }

    /** @private @param {Partial<Welcome> & {resumeToken?: string, color?: string, vibrate?: number, prompt?: string, custom?: unknown}} message */
    receive(message) {
        this.missedBeats = 0;
        const { playerIndex, connectedCount = 0, labels = {}, resumeToken = "" } = message;
        if (playerIndex !== undefined) {
            this.setToken(resumeToken);
            if (this.status !== "playing") this.start();
            this.handlers.welcome?.({ playerIndex, connectedCount, labels });
        }
        if (message.color !== undefined) this.handlers.color?.(message.color);
        if (message.vibrate !== undefined) navigator.vibrate?.(message.vibrate);
        if (message.prompt !== undefined) this.handlers.prompt?.(message.prompt);
        if ("custom" in message) this.handlers.custom?.(message.custom);
    }

    /** @private */
    start() {
        for (const text of this.unsent.splice(0)) this.socket?.send(text);
        this.setStatus("playing");
        this.sendState();
    }

    /** Out of range, a socket can look open for minutes. @private */
    beat() {
        this.sendState();
        if (!this.socket || ++this.missedBeats <= MAX_MISSED_BEATS) return;
        this.socket.close(4000);
        this.lose(1006);
    }

    /** @private @param {number} code */
    lose(code) {
        this.socket = null;
        this.setStatus(STATUS_OF_CLOSE_CODE[code] ?? "lost");
        if (this.status === "lost") setTimeout(() => this.retry(), RETRY_MS);
    }

    /** @private */
    async retry() {
        if (this.status !== "lost" || this.socket) return;
        this.connect();
        // A WebSocket does not tell why it was refused.
        const page = await fetch(`/${location.search}`, { method: "HEAD" }).catch(() => null);
        if (page?.status !== 403 || this.status !== "lost") return;
        this.socket = null;
        this.setStatus("expired");
    }

    /** @private */
    sendState() {
        if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(this.state));
    }

    /** @private @param {object} message */
    sendOnce(message) {
        const text = JSON.stringify(message);
        if (this.status === "playing" && this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
        else if (this.unsent.length < MAX_UNSENT) this.unsent.push(text);
    }

    /** @private @param {Status} status */
    setStatus(status) {
        this.status = status;
        this.handlers.status?.(status);
    }

    /** @private @param {string} token */
    setToken(token) {
        this.token = token;
        withStorage("sessionStorage", (storage) => storage.setItem(TOKEN_SLOT, token));
        withStorage("localStorage", (storage) => storage.setItem(TOKEN_SLOT, token));
    }
}
