// The calls of ctx.window(), in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./rig.js";

const play = { flags: ["--try", "window-calls"] };

test("a game sets its title, icon and cursor, and is told what a browser cannot do", async (t) => {
    const before = `window.said = []; for (const kind of ["log", "warn"]) {
        const print = console[kind];
        console[kind] = (line) => (said.push(line), print(line));
    }`;
    const { page } = await open(t, { play, before });
    assert.equal(await page.title(), "<b>Renamed");
    assert.match(await page.getAttribute("link[rel=icon]", "href"), /^data:image\/png/);
    assert.match(await page.evaluate(`document.querySelector(".parlor-surface").style.cursor`), /^url\("data:image\/png.*"\) 3 4, auto$/);
    const said = await page.evaluate("said");
    assert.ok(said.includes(`["area",960,540,1]`) && said.includes("A game in a browser cannot move or resize its window."), said.join("\n"));
});

test("a relative cursor locks the pointer at a click, and a URL opens in another tab", async (t) => {
    const { page } = await open(t, { play, before: "window.open = (...words) => void (window.opened = words)" });
    await page.mouse.click(400, 300);
    await page.waitForFunction(`document.pointerLockElement?.className === "parlor-surface"`);
    await page.keyboard.press("u");
    await page.waitForFunction("window.opened");
    assert.deepEqual(await page.evaluate("opened"), ["http://127.0.0.1/credits", "_blank", "noopener"]);
});

test("a frame cap paints fewer frames", async (t) => {
    const { page } = await open(t, { play });
    const { paints, seconds } = await page.evaluate(`new Promise((resolve) => {
        const paint = CanvasRenderingContext2D.prototype.putImageData;
        const start = performance.now();
        let paints = 0;
        CanvasRenderingContext2D.prototype.putImageData = function (...words) {
            if (++paints === 20) resolve({ paints, seconds: (performance.now() - start) / 1000 });
            return paint.apply(this, words);
        };
    })`);
    assert.ok(paints / seconds < 23, `${paints} frames in ${seconds} s`);
});
