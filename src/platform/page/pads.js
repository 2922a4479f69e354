/** The browser's standard number for each of the engine's PadButtons, as far as the d-pad. */
const buttonNumbers = [0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15];
const triggerNumbers = [6, 7];

/** A frame that may not use gamepads throws. */
function connectedPads() {
    try {
        return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
    } catch {
        return [];
    }
}

/** A browser shows a pad only once one of its buttons has been pressed, and has to be asked what has changed. */
export class Pads {
    /** @type {Map<number, {buttons: boolean[], axes: number[]}>} */
    #known = new Map();

    /** @param {import("./events.js").Post} post */
    poll(post) {
        const before = this.#known;
        this.#known = new Map();
        for (const pad of connectedPads()) {
            const id = pad.index;
            const old = before.get(id);
            const buttons = buttonNumbers.map((number) => pad.buttons[number]?.pressed ?? false);
            const axes = [0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0);
            axes.push(...triggerNumbers.map((number) => pad.buttons[number]?.value ?? 0));
            this.#known.set(id, { buttons, axes });

            if (!old) post({ kind: "pad", id, isOn: true, text: pad.id, code: pad.vibrationActuator ? 1 : 0 });
            buttons.forEach((isOn, code) => isOn === (old?.buttons[code] ?? false) || post({ kind: "padButton", id, code, isOn }));
            axes.forEach((x, code) => x === (old?.axes[code] ?? 0) || post({ kind: "padAxis", id, code, x }));
        }
        for (const id of before.keys()) {
            if (!this.#known.has(id)) post({ kind: "pad", id, isOn: false, text: "", code: 0 });
        }
    }

    /** @param {number} id @param {number} seconds @param {number} low @param {number} high */
    rumble(id, seconds, low, high) {
        const effect = { duration: seconds * 1000, strongMagnitude: low, weakMagnitude: high };
        const pad = connectedPads().find((each) => each.index === id);
        pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch((error) => console.warn(`No rumble: ${error}`));
    }
}
