const mixRate = 48000;
/** The page's own thread mixes, between frames, so a shorter buffer would run dry. */
const shortestBuffer = 2048;
const longestBuffer = 16384;

/**
 * Plays what the game mixes, from the player's first gesture on, and while the page shows.
 * It is a ScriptProcessorNode, since a worklet needs HTTPS, and could share memory only under special headers.
 */
export class Speakers {
    #context = new AudioContext({ sampleRate: mixRate });
    #listeners = new AbortController();
    #node;

    /**
     * @param {number} wantedFrames
     * @param {(frames: number) => Float32Array | null} mix Gives left and right in turn; null is silence.
     */
    constructor(wantedFrames, mix) {
        const frames = Math.min(Math.max(2 ** Math.ceil(Math.log2(wantedFrames)), shortestBuffer), longestBuffer);
        this.#node = this.#context.createScriptProcessor(frames, 0, 2);
        this.#node.onaudioprocess = ({ outputBuffer }) => {
            const stereo = mix(frames);
            for (const channel of [0, 1]) {
                const samples = outputBuffer.getChannelData(channel);
                for (let frame = 0; frame < frames; ++frame) samples[frame] = stereo ? stereo[2 * frame + channel] : 0;
            }
        };
        this.#node.connect(this.#context.destination);

        const follow = () => (document.hidden ? this.#context.suspend() : this.#context.resume());
        for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "visibilitychange"])
            document.addEventListener(type, follow, { capture: true, signal: this.#listeners.signal });
    }

    get isOn() {
        return this.#context.state === "running";
    }

    close() {
        this.#node.onaudioprocess = null;
        this.#listeners.abort();
        this.#context.close();
    }
}
