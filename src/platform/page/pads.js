/** The browser's standard number for each of the engine's PadButtons, as far as the d-pad. */
const standardButtons = [0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15];
const standardTriggers = [6, 7];

/**
 * A pad in the engine's order of buttons and axes. Those that it lacks are undefined.
 * @typedef {{buttons: (boolean | undefined)[], axes: (number | undefined)[]}} Reading
 */

/** @param {Gamepad} pad @returns {Reading} */
function readStandard({ buttons, axes }) {
    return {
        buttons: standardButtons.map((number) => buttons[number]?.pressed),
        axes: [...[0, 1, 2, 3].map((number) => axes[number]), ...standardTriggers.map((number) => buttons[number]?.value)],
    };
}

/**
 * Up, down, left and right of a pad whose d-pad comes as axes: the last two of eight, or one hat as the tenth, which
 * goes clockwise from -1 (up) to 1, and is past 1 at rest.
 * @param {readonly number[]} axes
 */
function readHat(axes) {
    if (axes.length === 8) return [axes[7] < -0.5, axes[7] > 0.5, axes[6] < -0.5, axes[6] > 0.5];
    if (axes.length !== 10) return [];
    const step = (axes[9] + 1) * 3.5;
    const eighth = Math.abs(step - Math.round(step)) < 0.1 ? Math.round(step) : -1;
    return [[7, 0, 1], [3, 4, 5], [5, 6, 7], [1, 2, 3]].map((eighths) => eighths.includes(eighth));
}

/**
 * Without the standard mapping, the order is the device's own. This reads only what nearly all agree on. The other
 * axes are left out, since a trigger at rest would read as a stick that is pushed all the way.
 * @param {Gamepad} pad @returns {Reading}
 */
function readRaw({ buttons, axes }) {
    const [back, start] = buttons.length >= 12 ? [8, 9] : [6, 7];
    const numbers = [0, 1, 2, 3, back, -1, start, -1, -1, 4, 5];
    return { buttons: [...numbers.map((number) => buttons[number]?.pressed), ...readHat(axes)], axes: axes.slice(0, 2) };
}

/** One bit for each that is there. @param {unknown[]} values */
const maskOf = (values) => values.reduce((/** @type {number} */ mask, value, bit) => (value === undefined ? mask : mask | (1 << bit)), 0);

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
    /** @type {Map<number, Reading>} */
    #known = new Map();

    /** @param {import("./events.js").Post} post */
    poll(post) {
        const before = this.#known;
        this.#known = new Map();
        for (const pad of connectedPads()) {
            const id = pad.index;
            const old = before.get(id);
            const { buttons, axes } = pad.mapping === "standard" ? readStandard(pad) : readRaw(pad);
            this.#known.set(id, { buttons, axes });

            const canRumble = pad.vibrationActuator ? 1 : 0;
            if (!old) post({ kind: "pad", id, isOn: true, text: pad.id, code: canRumble, buttons: maskOf(buttons), axes: maskOf(axes) });
            buttons.forEach((isOn = false, code) => isOn === (old?.buttons[code] ?? false) || post({ kind: "padButton", id, code, isOn }));
            axes.forEach((x = 0, code) => x === (old?.axes[code] ?? 0) || post({ kind: "padAxis", id, code, x }));
        }
        for (const id of before.keys()) {
            if (!this.#known.has(id)) post({ kind: "pad", id, isOn: false, text: "", code: 0, buttons: 0, axes: 0 });
        }
    }

    /** @param {number} id @param {number} seconds @param {number} low @param {number} high */
    rumble(id, seconds, low, high) {
        const effect = { duration: seconds * 1000, strongMagnitude: low, weakMagnitude: high };
        const pad = connectedPads().find((each) => each.index === id);
        pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch((error) => console.warn(`No rumble: ${error}`));
    }
}
