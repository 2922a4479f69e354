import { Link } from "/parlor/link.js";

const statusLine = /** @type {HTMLElement} */ (document.getElementById("status"));
const board = /** @type {HTMLElement} */ (document.getElementById("choices"));

/** @param {{round: number, choices: number[]}} question */
function show({ round, choices }) {
    const buttons = choices.map((value, choice) => {
        const button = document.createElement("button");
        button.textContent = String(value);
        button.onclick = () => {
            link.send({ round, choice });
            button.disabled = true;
        };
        return button;
    });
    board.replaceChildren(...buttons);
}

const link = new Link({
    status(status) {
        statusLine.textContent = status;
        if (status === "playing") link.send("hello");
    },
    welcome({ playerIndex }) {
        statusLine.textContent = `Player ${playerIndex + 1}`;
    },
    custom: (question) => show(/** @type {{round: number, choices: number[]}} */ (question)),
});
