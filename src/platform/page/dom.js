/**
 * Makes an element at the end of `parent`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function add(parent, tag, properties = {}) {
    const element = document.createElement(tag);
    Object.assign(element, properties);
    parent.append(element);
    return element;
}

/**
 * Keeps an iPhone from showing its text loupe on a long press, which some versions do whatever the styles say.
 * @param {HTMLElement} element
 */
export function keepTouches(element) {
    element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

/**
 * A small button over the game, which never takes the keyboard from it.
 * @param {HTMLElement} parent
 * @param {string} className
 * @param {string} title
 * @param {string} outline An SVG path in a square of 20.
 * @param {() => void} onclick
 */
export function addTool(parent, className, title, outline, onclick) {
    const button = add(parent, "button", { className: `parlor-tool ${className}`, title, onclick, tabIndex: -1 });
    button.innerHTML = `<svg viewBox="0 0 20 20"><path d="${outline}"/></svg>`;
    button.addEventListener("mousedown", (event) => event.preventDefault());
    return button;
}
