import { keepTouches } from "./dom.js";

/** The bits of PointerEvent.buttons, in the order of the engine's MouseButton. */
const buttonBits = [1, 4, 2, 8, 16];
/** What one notch of a wheel scrolls, in pixels, lines and pages. */
const notch = [100, 3, 1];

/**
 * Tells the game of the mouse and of fingers. What it returns is for controls that lie over the surface.
 * @param {HTMLElement} surface
 * @param {import("./events.js").Post} post
 */
export function followPointers(surface, post) {
    /** @type {(number | undefined)[]} The browser's id for each of the game's. */
    const fingers = [];
    let buttons = 0;
    let last = { x: 0, y: 0 };

    /** @param {PointerEvent} event */
    const placeOf = (event) => {
        const box = surface.getBoundingClientRect();
        return { x: event.clientX - box.left, y: event.clientY - box.top };
    };

    /** Gives the game a whole tap at once. @param {PointerEvent} event */
    const tap = (event) => {
        const id = [...fingers, undefined].indexOf(undefined);
        for (const isOn of [true, false]) {
            post({ kind: "finger", id, isOn, ...placeOf(event) });
            if (id !== 0) continue;
            post({ kind: "pointer", ...placeOf(event) });
            post({ kind: "mouseButton", code: 0, isOn });
        }
    };

    /** Follows a pointer from its going down, wherever that was. @param {PointerEvent} event */
    const follow = (event) => {
        // A locked pointer stays where it is, so its motion is added up.
        const isLocked = document.pointerLockElement === surface && event.pointerType === "mouse";
        const place = isLocked ? { x: last.x + event.movementX, y: last.y + event.movementY } : placeOf(event);
        last = place;
        if (event.type === "pointerdown" && !document.pointerLockElement) surface.setPointerCapture(event.pointerId);
        // The first finger is the mouse too.
        if (event.pointerType === "touch" && followFinger(event, place) !== 0) return;

        post({ kind: "pointer", ...place });
        // A second button comes as a move.
        buttonBits.forEach((bit, code) => {
            if ((event.buttons ^ buttons) & bit) post({ kind: "mouseButton", code, isOn: (event.buttons & bit) !== 0 });
        });
        buttons = event.buttons;
    };

    /**
     * Gives its id; -1 if it is not down.
     * @param {PointerEvent} event @param {{x: number, y: number}} place
     */
    const followFinger = (event, place) => {
        const id = event.type === "pointerdown" ? [...fingers, undefined].indexOf(undefined) : fingers.indexOf(event.pointerId);
        if (id < 0) return id;
        const isOn = event.type === "pointerdown" || event.type === "pointermove";
        fingers[id] = isOn ? event.pointerId : undefined;
        post({ kind: "finger", id, isOn, ...place });
        return id;
    };

    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]))
        surface.addEventListener(type, follow);
    // The side buttons would leave the page.
    surface.addEventListener("mouseup", (event) => event.button > 2 && event.preventDefault());
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    surface.addEventListener("wheel", (event) => {
        if (event.ctrlKey) return;
        event.preventDefault();
        post({ kind: "wheel", x: event.deltaX / notch[event.deltaMode], y: -event.deltaY / notch[event.deltaMode] });
    }, { passive: false });
    keepTouches(surface);
    return { placeOf, follow, tap };
}
