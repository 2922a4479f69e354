import { add } from "./dom.js";
import { isFullscreen } from "./fullscreen.js";

/** @param {string} prefix @param {Iterable<string | number>} endings */
const series = (prefix, endings) => [...endings].map((ending) => prefix + ending);

// KeyboardEvent.code, in the order of USB HID usages from 4, and from 224.
const plainKeys = [
    ...series("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), ...series("Digit", "1234567890"),
    "Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft", "BracketRight", "Backslash",
    "IntlHash", "Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "CapsLock",
    ...series("F", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
    "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End", "PageDown",
    ...series("Arrow", ["Right", "Left", "Down", "Up"]), "NumLock",
    ...series("Numpad", ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890", "Decimal"]),
    "IntlBackslash", "ContextMenu",
];
const modifiers = ["Left", "Right"].flatMap((side) => ["Control", "Shift", "Alt", "Meta"].map((key) => key + side));
const usages = new Map(plainKeys.map((code, index) => [code, 4 + index]));
modifiers.forEach((code, index) => usages.set(code, 224 + index));

/** The keyCode of a press that an input method has used. */
const composingCode = 229;
/** For so long after Escape, Tab leaves the game. */
const escapeMs = 2000;
const otherControls = ":is(a[href], button, input, select, textarea):not(.parlor *)";

/** @param {KeyboardEvent} event */
const isCharacter = (event) => [...event.key].length === 1;

/** Keys, text and the clipboard. While a text input has the game's focus, a hidden field has the browser's. */
export class Keyboard {
    clipboard = "";
    browsersOwn = new Set(["F5", "F11", "F12"]);
    isTabBound = false;
    #isTyping = false;
    /** When Escape was pressed, if it was the last key. */
    #escapeTime = -Infinity;
    /** @type {Map<number, string>} */
    #labels = new Map();
    /** @type {Set<number>} */
    #held = new Set();
    #surface;
    #field;
    #post;

    /** @param {HTMLElement} surface @param {import("./events.js").Post} post */
    constructor(surface, post) {
        this.#surface = surface;
        this.#post = post;
        this.#field = add(surface, "input", { className: "parlor-typing", tabIndex: -1, autocapitalize: "off" });
        surface.addEventListener("keydown", (event) => this.#press(event));
        surface.addEventListener("keyup", (event) => this.#release(event));
        surface.addEventListener("focusin", (event) => this.#noteFocus(event, true));
        surface.addEventListener("focusout", (event) => this.#noteFocus(event, false));
        document.addEventListener("paste", (event) => {
            if (!surface.contains(document.activeElement)) return;
            this.clipboard = event.clipboardData?.getData("text/plain") ?? "";
            event.preventDefault();
        });
        this.#listenToField();
    }

    /** Gives the game the keyboard. */
    focus() {
        (this.#isTyping ? this.#field : this.#surface).focus({ preventScroll: true });
    }

    /** @param {boolean} isTyping @param {number} x @param {number} y */
    setCaret(isTyping, x, y) {
        this.#isTyping = isTyping;
        Object.assign(this.#field.style, { left: `${x}px`, top: `${y}px` });
        if (this.#surface.contains(document.activeElement)) this.focus();
    }

    /** @param {string} text */
    copy(text) {
        this.clipboard = text;
        navigator.clipboard?.writeText(text).catch((error) => console.warn(`The text was not copied: ${error}`));
    }

    /** @param {KeyboardEvent} event */
    #press(event) {
        if (event.isComposing || event.keyCode === composingCode || this.browsersOwn.has(event.code)) return;
        if (event.code === "Tab" && this.#letsTabLeave(event)) return this.#leave();
        if (event.key !== "Shift") this.#escapeTime = event.code === "Escape" ? event.timeStamp : -Infinity;
        // On Windows, Ctrl with either Alt key is AltGr, which types a key's third symbol.
        const isAltGraph = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey && !/^[a-z0-9]$/i.test(event.key));
        const isShortcut = (event.ctrlKey || event.metaKey) && !isAltGraph;
        // Otherwise the arrows and Space would scroll the page round an iframe. An input method must see its keys.
        if (!isShortcut && !["Dead", "Process", "Unidentified"].includes(event.key)) event.preventDefault();

        const code = usages.get(event.code);
        if (code !== undefined && !event.repeat) {
            this.#learnLabel(code, event);
            this.#held.add(code);
            this.#post({ kind: "key", code, isOn: true });
        }
        if (isCharacter(event) && !isShortcut) this.#post({ kind: "text", text: event.key });
    }

    /**
     * Where a page has more than the game, Tab leaves a game that has no use for it, and any game straight after Escape.
     * @param {KeyboardEvent} event
     */
    #letsTabLeave(event) {
        const hasMore = window.self !== window.top || document.querySelector(otherControls) !== null;
        if (!hasMore || isFullscreen()) return false;
        return event.timeStamp - this.#escapeTime < escapeMs || !(this.isTabBound || this.#isTyping);
    }

    /** The browser goes on from the surface, since from the field Shift and Tab would stop there. */
    #leave() {
        this.#escapeTime = -Infinity;
        this.#surface.focus({ preventScroll: true });
    }

    /** @param {KeyboardEvent} event */
    #release(event) {
        // macOS tells of no release while Command is down.
        const codes = event.key === "Meta" ? [...this.#held] : [usages.get(event.code) ?? 0];
        for (const code of codes) {
            if (this.#held.delete(code)) this.#post({ kind: "key", code, isOn: false });
        }
    }

    /**
     * Only some browsers tell their layout, so a key's label is known once it has been pressed.
     * @param {number} code @param {KeyboardEvent} event
     */
    #learnLabel(code, event) {
        const isPlain = !event.shiftKey && !event.altKey && !event.ctrlKey && !event.getModifierState("AltGraph");
        if (!isPlain || !isCharacter(event) || /^(Space|Numpad)/.test(event.code)) return;
        const capital = event.key.toUpperCase();
        const text = capital.length === event.key.length ? capital : event.key;
        if (this.#labels.get(code) !== text) this.#post({ kind: "keyLabel", code, text });
        this.#labels.set(code, text);
    }

    /** @param {FocusEvent} event @param {boolean} isOn */
    #noteFocus(event, isOn) {
        if (event.relatedTarget instanceof Node && this.#surface.contains(event.relatedTarget)) return;
        this.#held.clear();
        this.#post({ kind: "focus", isOn });
    }

    /** Input methods and phones' keyboards type into the field, and press no keys. */
    #listenToField() {
        const field = this.#field;
        const takeText = () => {
            if (field.value !== "") this.#post({ kind: "text", text: field.value });
            field.value = "";
        };
        field.addEventListener("input", (event) => event instanceof InputEvent && event.isComposing || takeText());
        field.addEventListener("compositionupdate", ({ data }) => {
            this.#post({ kind: "composition", text: data, code: [...data].length });
        });
        field.addEventListener("compositionend", () => {
            this.#post({ kind: "composition", text: "", code: 0 });
            takeText();
        });
        // A phone names its Backspace, but gives it no code.
        field.addEventListener("keydown", (event) => {
            const code = event.code === "" && !event.isComposing ? usages.get(event.key) : undefined;
            if (code !== undefined) for (const isOn of [true, false]) this.#post({ kind: "key", code, isOn });
        });
    }
}
