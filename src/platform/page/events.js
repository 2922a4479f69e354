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
 * @property {number} [buttons] Those that a pad has, one bit for each, as far as the d-pad.
 * @property {number} [axes] The same for its axes.
 *
 * @typedef {(event: GameEvent) => void} Post
 */

export {};
