/**
 * What the page tells the game. host_web.cpp turns each kind into an Event.
 * @typedef {object} GameEvent
 * @property {"key" | "keyLabel" | "text" | "composition" | "pointer" | "mouseButton" | "wheel" | "finger" | "pad"
 *     | "padButton" | "padAxis" | "controls" | "controlButton" | "controlStick" | "focus" | "fullscreen"
 *     | "language" | "quit"} kind
 * @property {boolean} [isOn] Down, connected or focused.
 * @property {number} [id] Of a finger or a pad.
 * @property {number} [code] A value of the engine's enum.
 * @property {number} [x] For a place, in CSS pixels from the corner of the game's element.
 * @property {number} [y]
 * @property {string} [text]
 *
 * @typedef {(event: GameEvent) => void} Post
 */

export {};
