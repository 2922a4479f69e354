/** After a browser has refused a context, it is not asked again for so long. */
const retryMs = 500;

/**
 * The page's side of gpu_web.cpp. A lost context is replaced by one on a new canvas, since a browser may never restore
 * the old one.
 */
export class WebGl {
    /** @type {WebGL2RenderingContext | null} */
    #context = null;
    #nextTry = 0;
    #show;

    /** @param {(canvas: HTMLCanvasElement) => void} show Is given the canvas of each new context. */
    constructor(show) {
        this.#show = show;
    }

    /** Returns a context that works, or null if none can be had now. */
    acquire() {
        if (this.#context?.isContextLost() === false) return this.#context;
        if (performance.now() < this.#nextTry) return null;
        const canvas = document.createElement("canvas");
        this.#context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
        if (this.#context) this.#show(canvas);
        else this.#nextTry = performance.now() + retryMs;
        return this.#context;
    }

    /** @param {WebGL2RenderingContext} context */
    release(context) {
        context.getExtension("WEBGL_lose_context")?.loseContext();
    }
}
