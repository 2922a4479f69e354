// The stock page. All that the game says is shown as text, never as HTML.
import { Link, STATUS_TEXT } from "./link.js";
import { makeButton, makeStick } from "./touch.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const answer = /** @type {HTMLInputElement} */ (byId("answer"));

/** @param {import("./link.js").Status} status */
function showStatus(status) {
    const isOver = !["connecting", "playing", "lost", "full"].includes(status);
    document.body.dataset.status = status;
    document.body.classList.toggle("is-over", isOver);
    byId("status").textContent = STATUS_TEXT[status];
    byId("player").hidden = isOver || status === "full";
    if (isOver) byId("leaving").hidden = true;
    if (status !== "playing") byId("prompt").hidden = true;
}

/** @param {import("./link.js").Welcome} welcome */
function showWelcome({ playerIndex, connectedCount, labels }) {
    byId("player").textContent = `Player ${playerIndex + 1}`;
    byId("status").textContent = connectedCount > 1 ? `${connectedCount} connected` : STATUS_TEXT.playing;
    for (const label of all("[data-label]")) {
        label.textContent = labels[label.dataset.label ?? ""] ?? label.dataset.stock ?? "";
    }
}

/** @param {string} color */
function showColor(color) {
    const [red, green, blue] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
    const isDark = 0.3 * red + 0.59 * green + 0.11 * blue < 110;
    document.documentElement.style.setProperty("--accent", color);
    document.documentElement.style.setProperty("--on-accent", isDark ? "var(--ink)" : "var(--ground)");
}

/** @param {string} question */
function showPrompt(question) {
    byId("question").textContent = question;
    byId("prompt").hidden = question === "";
    if (question === "") answer.value = "";
    else answer.focus();
}

const link = new Link({ status: showStatus, welcome: showWelcome, color: showColor, prompt: showPrompt });

makeStick({ zone: byId("zone"), base: byId("stick"), knob: byId("knob") }, (x, y) => link.setStick("1", x, y));
for (const button of all("[data-button]")) {
    makeButton(button, (isDown) => link.setButton(button.dataset.button ?? "", isDown));
}

// Leaving costs the player their place, so it takes a second tap, somewhere else.
byId("leave").addEventListener("click", () => (byId("leaving").hidden = false));
byId("stay").addEventListener("click", () => (byId("leaving").hidden = true));
byId("really-leave").addEventListener("click", () => link.leave());
all("main")[0].addEventListener("pointerdown", () => (byId("leaving").hidden = true));
byId("rejoin").addEventListener("click", () => link.join());
byId("prompt").addEventListener("submit", (event) => {
    event.preventDefault();
    link.answer(answer.value);
    answer.blur();
    showPrompt("");
});

// Safari zooms, magnifies and shows menus whatever the styles say.
for (const kind of ["touchstart", "touchmove", "contextmenu"]) {
    all("main")[0].addEventListener(kind, (event) => event.preventDefault(), { passive: false });
}
document.addEventListener("gesturestart", (event) => event.preventDefault());
