// The WebSockets of online play. The game's side is in net/transport/connection_web.cpp.

const lostCode = 1006;
/** A hidden tab reads nothing, so past this many messages it lets the connection go, and catches up when it is shown. */
const mostWaiting = 20000;
const replacedCode = 4000;

export class GameSocket {
    /** 0 until the connection has ended. */
    closeCode = 0;
    /** Why it could not be opened, if that is known. */
    cause = "";
    /** @type {Uint8Array[]} */
    #waiting = [];
    /** @type {WebSocket | undefined} */
    #socket;

    /** @param {string} url @param {() => void} onMessage Is called when `take` has something more to give. */
    constructor(url, onMessage) {
        try {
            this.#socket = new WebSocket(url);
        } catch {
            this.closeCode = lostCode;
            if (location.protocol === "https:") this.cause = "a secure page can reach only a wss:// relay";
            return;
        }
        this.#socket.binaryType = "arraybuffer";
        this.#socket.onclose = ({ code }) => (this.closeCode ||= code);
        this.#socket.onmessage = ({ data }) => {
            if (data instanceof ArrayBuffer) this.#waiting.push(new Uint8Array(data));
            if (this.#waiting.length > mostWaiting) this.close(replacedCode);
            onMessage();
        };
    }

    /** @param {Uint8Array} bytes A view of the game's memory. */
    send(bytes) {
        if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes.slice());
    }

    /** Gives the messages that have come since the last call. */
    take() {
        return this.#waiting.splice(0);
    }

    /** @param {number} code */
    close(code) {
        this.closeCode ||= lostCode;
        this.#socket?.close(code);
    }
}

/**
 * Gives the flags that join the match which a page's address names, if it names one. The link can set no other flag.
 * @param {string} fragment Such as "#join=wss://relay.example.com/CODE".
 * @returns {string[]}
 */
export function joinFlags(fragment) {
    return fragment.startsWith("#join=") ? [`--join=${fragment}`] : [];
}
