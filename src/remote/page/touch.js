// Buttons and sticks that several fingers can work at once.

/**
 * @typedef {object} Grip
 * @property {(event: PointerEvent) => void} start
 * @property {(event: PointerEvent) => void} [move]
 * @property {(pointerId: number) => void} end A cancelled touch ends too, and so do all when the page is left.
 */

/**
 * Follows each pointer that goes down on the element, wherever it goes from there.
 * @param {HTMLElement} element
 * @param {Grip} grip
 */
function follow(element, grip) {
    /** @type {Set<number>} */
    const pointers = new Set();
    /** @param {number} id */
    const end = (id) => pointers.delete(id) && grip.end(id);
    const endAll = () => [...pointers].forEach(end);

    element.addEventListener("pointerdown", (event) => {
        event.preventDefault();
        pointers.add(event.pointerId);
        grip.start(event);
    });
    addEventListener("pointermove", (event) => pointers.has(event.pointerId) && grip.move?.(event));
    addEventListener("pointerup", (event) => end(event.pointerId));
    addEventListener("pointercancel", (event) => end(event.pointerId));
    addEventListener("blur", endAll);
    document.addEventListener("visibilitychange", endAll);
    matchMedia("(orientation: portrait)").addEventListener("change", endAll);
}

/**
 * It is down while any finger that pressed it is.
 * @param {HTMLElement} element
 * @param {(isDown: boolean) => void} report
 */
export function makeButton(element, report) {
    let fingers = 0;
    /** @param {number} change */
    const count = (change) => {
        fingers += change;
        element.classList.toggle("held", fingers > 0);
        report(fingers > 0);
    };
    follow(element, { start: () => count(1), end: () => count(-1) });
}

/**
 * The first finger in the zone has the stick. If it misses the base, the base comes to it: players watch the game.
 * @param {{zone: HTMLElement, base: HTMLElement, knob: HTMLElement}} parts
 * @param {(x: number, y: number) => void} report Never longer than 1, and +y is up.
 */
export function makeStick({ zone, base, knob }, report) {
    /** @type {{id: number, x: number, y: number, reach: number} | null} */
    let hold = null;

    /** @param {PointerEvent} event */
    const move = (event) => {
        if (hold?.id !== event.pointerId) return;
        const [dx, dy] = [event.clientX - hold.x, event.clientY - hold.y];
        const scale = 1 / Math.max(Math.hypot(dx, dy), hold.reach);
        knob.style.transform = `translate(${dx * scale * hold.reach}px, ${dy * scale * hold.reach}px)`;
        report(dx * scale, -dy * scale);
    };

    /** @param {PointerEvent} event */
    const start = (event) => {
        if (hold) return;
        const box = base.getBoundingClientRect();
        const radius = box.width / 2;
        const [dx, dy] = [event.clientX - box.left - radius, event.clientY - box.top - radius];
        const [shiftX, shiftY] = Math.hypot(dx, dy) > radius ? [dx, dy] : [0, 0];
        base.style.transform = `translate(${shiftX}px, ${shiftY}px)`;
        hold = { id: event.pointerId, x: box.left + radius + shiftX, y: box.top + radius + shiftY, reach: radius * 0.7 };
        move(event);
    };

    /** @param {number} id */
    const end = (id) => {
        if (hold?.id !== id) return;
        hold = null;
        base.style.transform = knob.style.transform = "";
        report(0, 0);
    };

    follow(zone, { start, move, end });
}
