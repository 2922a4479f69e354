import { add, addTool, keepTouches } from "./dom.js";
import { makeButton, makeStick } from "./touch.js";

/** A phone's buttons, with what they say unless the game has labelled them. */
const usualLabels = { ok: "OK", b: "B", back: "Back" };

/** A finger that moves no further than this, in CSS pixels, and lifts this soon, has tapped. */
const tapReach = 10;
const tapMs = 400;

/**
 * @typedef {ReturnType<typeof import("./pointers.js").followPointers> & {isOnWidget: (place: {x: number, y: number}) => boolean}} Surface
 */

/**
 * Lets the game under the stick's zone have what is meant for it: any touch on a widget, and a tap beside the stick.
 * @param {HTMLElement} zone
 * @param {Surface} surface
 */
function shareZone(zone, surface) {
    /** @type {PointerEvent | undefined} */
    let start;
    /** @param {PointerEvent} event */
    const press = (event) => {
        const isOnWidget = surface.isOnWidget(surface.placeOf(event));
        start = isOnWidget || event.target !== zone ? undefined : event;
        if (!isOnWidget) return;
        event.stopImmediatePropagation();
        surface.follow(event);
    };
    zone.addEventListener("pointerdown", press, { capture: true });
    zone.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
        if (pointerId === start?.pointerId && Math.hypot(clientX - start.clientX, clientY - start.clientY) > tapReach) start = undefined;
    });
    zone.addEventListener("pointerup", ({ pointerId, timeStamp }) => {
        if (pointerId === start?.pointerId && timeStamp - start.timeStamp < tapMs) surface.tap(start);
    });
}

/** A stick and three buttons over the game, which sees them as a phone. */
export class Controls {
    #panel;
    #post;
    #hasJoined = false;

    /**
     * @param {HTMLElement} element
     * @param {boolean | "auto"} wanted "auto" shows them from the first touch.
     * @param {import("./events.js").Post} post
     * @param {Surface} surface
     */
    constructor(element, wanted, post, surface) {
        this.#post = post;
        const panel = (this.#panel = add(element, "div", { className: "parlor-controls", hidden: true }));
        const zone = add(panel, "div", { className: "parlor-zone" });
        const base = add(zone, "div", { className: "parlor-base" });
        const knob = add(base, "div", { className: "parlor-knob" });
        keepTouches(panel);
        shareZone(zone, surface);
        makeStick({ zone, base, knob }, (x, y) => this.#send({ kind: "controlStick", x, y: -y }));
        for (const [text, textContent] of Object.entries(usualLabels)) {
            const button = add(panel, "div", { className: "parlor-button", textContent });
            button.dataset.button = text;
            makeButton(button, (isOn) => this.#send({ kind: "controlButton", text, isOn }));
        }

        /** @param {PointerEvent} [touch] */
        const offer = (touch) => {
            if (touch && touch.pointerType !== "touch") return;
            element.removeEventListener("pointerup", offer);
            panel.hidden = false;
            const outline = "M1 5h18v10H1zM4 10h5M6.5 7.5v5M13 10h3";
            addTool(element, "parlor-toggle", "Show or hide the controls", outline, () => (panel.hidden = !panel.hidden));
        };
        if (wanted === "auto") element.addEventListener("pointerup", offer);
        if (wanted === true) offer();
    }

    /** For a game that has only just begun to listen. */
    joinAgain() {
        this.#hasJoined = false;
    }

    /** @param {Record<string, string>} labels By button. */
    setLabels(labels) {
        for (const [name, usual] of Object.entries(usualLabels)) {
            const button = this.#panel.querySelector(`[data-button=${name}]`);
            if (button) button.textContent = labels[name] ?? usual;
        }
    }

    /** @param {import("./events.js").GameEvent} event */
    #send(event) {
        if (!this.#hasJoined) this.#post({ kind: "controls", isOn: true });
        this.#hasJoined = true;
        this.#post(event);
    }
}
