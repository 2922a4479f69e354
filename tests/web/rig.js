// Chromium, and a plain server on loopback that sends no special headers.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const webFolder = (name) => join(root, "build/web", name);
export const scratch = mkdtempSync(join(tmpdir(), "parlor-web-"));

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const launching = {
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
};
const browser = await chromium.launch(launching);
after(async () => {
    await browser.close();
    rmSync(scratch, { recursive: true });
});

/** Runs a program of the Linux build in the scratch folder. */
export function runOnLinux(name, flags) {
    execFileSync(join(root, "build/release/bin", name), ["--headless", ...flags], { cwd: scratch });
}

/** Serves a folder under /a game/, and `extra` over it: a path's text or bytes, a function that gives them or answers by itself, or null. */
export async function serve(test, folder, extra = {}) {
    const asked = [];
    const server = createServer(async (request, response) => {
        const path = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname).replace("/a game/", "") || "index.html";
        const file = join(folder, path);
        let body = path in extra ? extra[path] : existsSync(file) ? readFileSync(file) : null;
        if (typeof body === "function") body = await body(request, response);
        if (body === undefined) return;
        asked.push(body ?? "");
        response.writeHead(body === null ? 404 : 200, { "Content-Type": types[extname(path)] ?? "application/octet-stream" });
        response.end(body);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    test.after(() => (server.closeAllConnections(), server.close()));
    return { url: `http://127.0.0.1:${server.address().port}/a%20game/`, asked };
}

/** A tab in a browser profile of its own. `heard(news)` waits until the game has printed that, as JSON. */
export async function newTab(test, options = {}) {
    const context = await browser.newContext({ viewport: { width: 960, height: 540 }, serviceWorkers: "block", ...options });
    test.after(() => context.close());
    const page = await context.newPage();
    page.setDefaultTimeout(30_000);
    const lines = [];
    // That line is the test driver's own.
    page.on("console", (message) => message.text().endsWith("blocked by Playwright") || lines.push(message.text()));
    page.on("pageerror", (error) => lines.push(String(error)));
    const heard = async (news) => {
        const isIt = (line) => (news instanceof RegExp ? news.test(line) : line === JSON.stringify(news));
        for (let waited = 0; !lines.some(isIt); waited += 20) {
            if (waited > 30_000) throw new Error(`never heard ${news}, only:\n${lines.join("\n")}`);
            await new Promise((resolve) => setTimeout(resolve, 20));
        }
        lines.splice(0, lines.findIndex(isIt) + 1);
    };
    return { page, lines, heard };
}

/** A tab in a browser whose profile is on the disk, since a private one installs nothing. */
export async function withProfile(test) {
    const context = await chromium.launchPersistentContext(mkdtempSync(join(scratch, "profile-")), launching);
    test.after(() => context.close());
    return context.newPage();
}

/** A page of one's own, as docs/shipping.md has it. Its outcome is `window.outcome`, which the script `then` can use. */
export const pageWith = (options, then = "") => `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="parlor/player.css">
    <body style="margin: 0"><div id="game" class="parlor" style="height: 100vh"></div>
    <script type="module">
        import { play } from "./parlor/player.js";
        window.outcome = await play(document.getElementById("game"), ${JSON.stringify(options)});
        ${then}
    </script>`;

/** Plays to the end with those flags and files, and gives the outcome, with the content of the file `output`. */
export async function playThrough(test, folder, flags, files = {}, output = "") {
    const { url } = await serve(test, folder, { ...files, "index.html": pageWith({ flags, files: Object.keys(files) }) });
    const { page } = await newTab(test);
    await page.goto(url);
    await page.waitForFunction("window.outcome", null, { timeout: 800_000, polling: 200 });
    const { base64, ...outcome } = await page.evaluate(`({
        exitCode: outcome.exitCode, log: outcome.log, base64: outcome.read(${JSON.stringify(output || "/none")})?.toBase64() ?? ""})`);
    return { ...outcome, output: Buffer.from(base64, "base64") };
}

/** Keeps, in `window.peak`, the loudest sample that the page has sent to the speakers. */
export const tapSpeakers = `window.peak = 0;
    const connect = ScriptProcessorNode.prototype.connect;
    ScriptProcessorNode.prototype.connect = function (to) {
        window.speakers = this.context;
        this.addEventListener("audioprocess", ({ outputBuffer }) => (peak = Math.max(peak, ...outputBuffer.getChannelData(0))));
        return connect.call(this, to);
    };`;

export const probe = webFolder("page_probe");
export const ready = /^\["ready"/;

/** Opens the probe, and waits until it runs. */
export async function open(t, { tab = {}, play, extra = {}, before } = {}) {
    const { url } = await serve(t, probe, play ? { ...extra, "index.html": pageWith(play) } : extra);
    const opened = await newTab(t, tab);
    if (before) await opened.page.addInitScript(before);
    await opened.page.goto(url);
    await opened.heard(ready);
    return opened;
}

/** Decodes a PNG file in a page, and gives its pixels as RGBA. */
export async function pixelsOf(page, png) {
    const base64 = await page.evaluate(`(async () => {
        const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64("${png.toString("base64")}")]));
        const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        context.drawImage(picture, 0, 0);
        return new Uint8Array(context.getImageData(0, 0, picture.width, picture.height).data.buffer).toBase64();
    })()`);
    return Buffer.from(base64, "base64");
}
