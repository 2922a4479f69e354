// Plays a web build in Chromium, once for each line on the standard input, and answers each with a line.
// Its arguments are the build's folder and the game's flags.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const [folder, ...flags] = process.argv.slice(2);
const html = `<!doctype html><div id="game"></div>
    <script type="module">
        import { play } from "./parlor/player.js";
        window.outcome = await play(document.getElementById("game"), ${JSON.stringify({ flags })});
    </script>`;

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
// Every request is answered from the folder, so nothing reaches a network.
await page.route("**", (route) => {
    const path = new URL(route.request().url()).pathname;
    return route.fulfill(path === "/" ? { contentType: "text/html", body: html } : { path: join(folder, path) });
});

for await (const line of createInterface({ input: process.stdin })) {
    await page.goto("http://localhost/");
    await page.waitForFunction("window.outcome", null, { timeout: 0, polling: 5 });
    const { exitCode, log } = await page.evaluate("({ exitCode: outcome.exitCode, log: outcome.log })");
    if (exitCode !== 0) throw new Error(log);
    console.log(line);
}
await browser.close();
