import { Link, STATUS_TEXT } from "/parlor/link.js";

/** @typedef {{round: number, choices: number[], hasTried: boolean, score: number}} Question */

const statusLine = /** @type {HTMLElement} */ (document.getElementById("status"));
const scoreLine = /** @type {HTMLElement} */ (document.getElementById("score"));
const board = /** @type {HTMLFieldSetElement} */ (document.getElementById("choices"));

/** @param {Question} question */
function show({ round, choices, hasTried, score }) {
    const buttons = choices.map((value, choice) => {
        const button = document.createElement("button");
        button.textContent = String(value);
        button.onclick = () => {
            link.send({ round, choice });
            board.disabled = true;
        };
        return button;
    });
    board.replaceChildren(...buttons);
    board.disabled = hasTried;
    scoreLine.textContent = `Score: ${score}${hasTried ? ". That was wrong; wait for the next sum." : ""}`;
}

const link = new Link({
    status(status) {
        statusLine.textContent = STATUS_TEXT[status];
        if (status === "playing") link.send("hello");
        else board.disabled = true;
    },
    welcome({ playerIndex }) {
        statusLine.textContent = `Player ${playerIndex + 1}`;
    },
    custom: (question) => show(/** @type {Question} */ (question)),
});
