import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newTab, open, pageWith, pixelsOf, playThrough, probe, runOnLinux, scratch, serve, webFolder } from "./rig.js";

const onGpu = { play: { flags: ["--backend", "gpu", "--try", "gpu"] }, tab: { viewport: { width: 320, height: 180 } } };
const loseContext = `document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`;
/** While `window.isRefusing` is set, the browser gives no WebGL context. */
const refusing = `const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl2" && window.isRefusing ? null : getContext.call(this, kind, ...rest);
    };`;

/** The tolerance of docs/effects.md: at least 99% of pixels within 2 levels. */
async function assertAlike(page, actualPng, expectedPng, name) {
    const [actual, expected] = [await pixelsOf(page, actualPng), await pixelsOf(page, expectedPng)];
    assert.equal(actual.length, expected.length, name);
    let differing = 0;
    for (let at = 0; at < actual.length; at += 4)
        if ([0, 1, 2].some((channel) => Math.abs(actual[at + channel] - expected[at + channel]) > 2)) ++differing;
    assert.ok(differing <= actual.length / 4 / 100, `${name}: ${differing} pixels differ`);
}

function softwareFrame(program, flags) {
    runOnLinux(program, [...flags, "--backend", "software", "--capture", "frame.png"]);
    return readFileSync(join(scratch, "frame.png"));
}

test("WebGL draws what software does", async (t) => {
    const font = readFileSync("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    writeFileSync(join(scratch, "font.ttf"), font);
    const { page } = await newTab(t);
    const plays = [
        ["page_probe", ["--try", "gpu", "--frames", "2"]],
        ["page_probe", ["--try", "draw", "--frames", "9", "--assets", "."]],
        ["page_probe", ["--try", "draw", "--frames", "10", "--assets", "."]],
        ...["lantern", "example-horde", "example-shaders", "example-models"].map((name) => [name, ["--seed", "1", "--frames", "40"]]),
    ];
    for (const [name, flags] of plays) {
        const own = ["--headless", "--backend", "gpu", "--capture", "frame.png", ...flags];
        const { output, exitCode, log } = await playThrough(t, webFolder(name), own, { "font.ttf": font }, "frame.png");
        assert.equal(exitCode, 0, log);
        await assertAlike(page, output, softwareFrame(name, flags), name);
    }
});

test("the page shows the GPU's frames, and again after each loss of the context", async (t) => {
    const expected = softwareFrame("page_probe", ["--try", "gpu", "--frames", "2"]);
    const { page, heard } = await open(t, { ...onGpu, before: refusing });
    const assertShown = async (when) => {
        await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
        await assertAlike(page, await page.screenshot(), expected, when);
    };
    await assertShown("at first");

    await page.evaluate(loseContext);
    await heard(["recover"]);
    await assertShown("after a loss");

    await page.evaluate(`${loseContext}; window.isRefusing = true`);
    await page.waitForTimeout(700);
    await page.keyboard.press("Space");
    await heard(["action", "action"]);
    await page.evaluate("window.isRefusing = false");
    await heard(["recover"]);
    await assertShown("after a loss that lasted");
});

test("a browser with no WebGL 2 is told so", async (t) => {
    const { page } = await newTab(t);
    await page.addInitScript(`${refusing} window.isRefusing = true`);
    await page.goto((await serve(t, probe, { "index.html": pageWith(onGpu.play) })).url);
    await page.waitForFunction("window.outcome");
    assert.match(await page.evaluate("outcome.log"), /this browser gives no WebGL 2 context/);
});

test("pixel art that is magnified by a fraction keeps its pixels even and crisp", async (t) => {
    for (const backend of ["software", "gpu"]) {
        const play = { flags: ["--try", "stripes", "--backend", backend] };
        const { page } = await open(t, { play, tab: { viewport: { width: 1120, height: 630 } } });
        const row = await pixelsOf(page, await page.screenshot({ clip: { x: 0, y: 500, width: 1120, height: 1 } }));
        // Each stripe and the gap after it are 3.5 pixels wide.
        for (let stripe = 1; stripe < 159; ++stripe) {
            const levels = Array.from({ length: 7 }, (_, at) => row[4 * (7 * stripe - 2 + at)] / 255);
            assert.ok(Math.abs(levels.reduce((sum, level) => sum + level) - 3.5) < 0.15, `${backend}: ${levels}`);
            assert.ok(levels.filter((level) => level > 0.02 && level < 0.98).length <= 2, `${backend}: ${levels}`);
        }
    }
});
