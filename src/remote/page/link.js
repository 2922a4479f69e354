// A page's connection to its game. A game's own page can use it too: import { Link } from "/parlor/link.js".

/**
 * While it is "connecting", "lost", "full" or "unreachable", the link keeps trying by itself. After the others it
 * waits for `join`.
 * @typedef {"connecting" | "playing" | "lost" | "full" | "unreachable" | "left" | "over" | "replaced" | "dismissed" | "expired"} Status
 */

/**
 * What to tell a player in each status.
 * @type {Record<Status, string>}
 */
export const STATUS_TEXT = {
    connecting: "Connecting…",
    playing: "Connected",
    lost: "Connection lost. Trying again…",
    full: "The game is full. You will join when a place is free.",
    unreachable: "The game cannot be reached. It may have ended.",
    left: "You have left.",
    over: "The game has ended.",
    replaced: "You are playing in another tab.",
    dismissed: "The game has freed your place.",
    expired: "Scan the game's new code.",
};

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
const SLOW_RETRY_MS = 2000;
const MAX_MISSED_BEATS = 4;
const FAILURES_UNTIL_UNREACHABLE = 5;
const MAX_UNSENT = 64;
const TOKEN_SLOT = "parlor resume token";
const OWNER_SLOT = "parlor newest tab";
/** @type {Status[]} */
const RETRYING = ["lost", "full", "unreachable"];
/** @type {Record<number, Status | undefined>} */
const STATUS_OF_CLOSE_CODE = { 1001: "over", 4000: "replaced", 4001: "full", 4002: "dismissed" };

/**
 * The browser's storage outlasts a reload and a new scan. One that is set to keep nothing throws, and gives "".
 * @param {(storage: Storage) => string | null | void} use
 */
function withStorage(use) {
    try {
        return use(localStorage) ?? "";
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
        this.token = "";
        /** @private */
        this.tab = String(Math.random());
        /** @private */
        this.missedBeats = 0;
        /** @private */
        this.failures = 0;
        /** @private */
        this.retryTimer = 0;
        /** @type {Status} */
        this.status = "connecting";
        setInterval(() => this.beat(), HEARTBEAT_MS);
        this.takeOver();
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

    /** Takes this phone's place back, from another tab too, or else a new one. */
    join() {
        this.socket?.close(4000);
        this.setStatus("connecting");
        this.takeOver();
    }

    /** Frees the place at once, if the game can be reached. */
    leave() {
        this.socket?.close(1000);
        this.socket = null;
        this.unsent = [];
        this.setStatus("left");
    }

    /** Makes this the one tab of the browser that plays. @private */
    takeOver() {
        withStorage((storage) => storage.setItem(OWNER_SLOT, this.tab));
        this.failures = 0;
        this.connect();
    }

    /** @private */
    connect() {
        clearTimeout(this.retryTimer);
        const address = new URL(`/ws${location.search}`, location.href);
        address.protocol = address.protocol.replace("http", "ws");
        address.searchParams.set("beat", "1");
        address.searchParams.set("resume", withStorage((storage) => storage.getItem(TOKEN_SLOT)) || this.token);
        this.missedBeats = 0;
        const socket = new WebSocket(address.href);
        this.socket = socket;
        socket.onmessage = (event) => this.socket === socket && this.receive(JSON.parse(event.data));
        socket.onclose = (event) => this.socket === socket && this.lose(event.code);
    }

    /** @private @param {Partial<Welcome> & {resumeToken?: string, color?: string, vibrate?: number, prompt?: string, custom?: unknown}} message */
    receive(message) {
        this.missedBeats = this.failures = 0;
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
        const isHopeless = ++this.failures >= FAILURES_UNTIL_UNREACHABLE;
        const status = STATUS_OF_CLOSE_CODE[code] ?? (isHopeless ? "unreachable" : "lost");
        if (status === "full") this.failures = 0;
        if (status !== this.status) this.setStatus(status);
        if (!RETRYING.includes(status)) return;
        this.retryTimer = window.setTimeout(() => this.retry(), status === "lost" ? RETRY_MS : SLOW_RETRY_MS);
    }

    /** @private */
    async retry() {
        if (!RETRYING.includes(this.status) || this.socket) return;
        // A tab that wakes up in the background must not take the place back from a newer one.
        const owner = withStorage((storage) => storage.getItem(OWNER_SLOT));
        if (owner !== "" && owner !== this.tab) return this.setStatus("replaced");
        this.connect();
        if (this.status === "full") return;
        // A WebSocket does not tell why it was refused.
        const page = await fetch(`/${location.search}`, { method: "HEAD" }).catch(() => null);
        if (page?.status !== 403 || !RETRYING.includes(this.status)) return;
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
        withStorage((storage) => storage.setItem(TOKEN_SLOT, token));
    }
}
