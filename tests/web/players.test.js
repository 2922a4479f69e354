// What players meet on real sites and devices: frames, touch screens, bad connections and odd browsers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newTab, open, pageWith, probe, ready, root, scratch, serve } from "./rig.js";

const wasm = readFileSync(join(probe, "game.wasm"));
const picture = (page, name) => page.screenshot({ path: join(root, `build/web/${name}.png`) });

/** The probe in a frame of another origin, between two fields. */
async function openInFrame(t, { flags = [], before } = {}) {
    const game = await serve(t, probe, { "index.html": pageWith({ flags }) });
    const outer = await serve(t, scratch, { "index.html": `<input id="above" autofocus><br>
        <iframe src="${game.url}" width="640" height="360"></iframe><br><input id="below">` });
    const tab = await newTab(t);
    if (before) await tab.page.addInitScript(before);
    await tab.page.goto(outer.url);
    await tab.heard(ready);
    const focusIs = (id) => tab.page.waitForFunction(`document.activeElement.id === "${id}"`);
    return { ...tab, focusIs };
}

test("in a frame, the game waits for a click, and Tab leaves it either way", async (t) => {
    const { page, heard, focusIs } = await openInFrame(t);
    await focusIs("above");
    for (const [keys, id] of [["Tab", "below"], ["Shift+Tab", "above"]]) {
        await page.mouse.click(300, 200);
        await heard(["focus", true]);
        await page.keyboard.press(keys);
        await focusIs(id);
    }
});

test("a game that has bound Tab keeps it, until Escape comes first", async (t) => {
    const { page, heard, focusIs } = await openInFrame(t, { flags: ["--try", "bind-tab"] });
    await page.mouse.click(300, 200);
    await page.keyboard.press("Tab");
    await heard(["action", "map"]);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await focusIs("below");
});

test("a game that has its page to itself keeps Tab, even after Escape", async (t) => {
    const { page, heard } = await open(t);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await heard(["key", "tab", true]);
});

test("the stick's zone leaves widgets and taps to the game", async (t) => {
    const { page, heard } = await open(t, { tab: { hasTouch: true }, play: { controls: true, flags: ["--try", "widget"] } });
    const session = await page.context().newCDPSession(page);
    const drag = async (...points) => {
        for (const [index, [x, y]] of points.entries())
            await session.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints: [{ x, y }] });
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await drag([220, 430], [300, 430], [600, 430]);
    await heard(/^\["slider",1\.0\]/);
    await page.touchscreen.tap(300, 300);
    await heard(["click", [100, 100]]);
    // The slider has the focus, so the stick steps it.
    await drag([300, 300], [260, 300], [220, 300]);
    await heard(/^\["slider",0\.9/);
});

test("a long press brings up no loupe", async (t) => {
    const before = `addEventListener("touchstart", (event) => console.log("prevented", event.defaultPrevented))`;
    const { page, heard } = await open(t, { tab: { hasTouch: true }, play: { controls: true }, before });
    for (const [x, y] of [[480, 90], [80, 460], [905, 420]]) {
        await page.touchscreen.tap(x, y);
        await heard(/^prevented true/);
    }
});

test("a stalled download says so, and goes on when it can", async (t) => {
    let finish;
    const stall = (request, response) => {
        response.write(wasm.subarray(0, 1000));
        finish = () => response.end(wasm.subarray(1000));
    };
    const { page, heard } = await newTab(t);
    await page.goto((await serve(t, probe, { "game.wasm": stall })).url);
    await page.getByRole("button", { name: "Try again" }).waitFor();
    assert.equal(await page.getByText("The download has stalled").isVisible(), true);
    await picture(page, "stalled");
    finish();
    await heard(ready);
    assert.equal(await page.getByText("The download has stalled").count(), 0);
});

test("a missing, truncated or broken-off file is explained, and trying again works", async (t) => {
    const breakOff = (request, response) => void response.writeHead(200, { "Content-Length": wasm.length }).write("x", () => response.destroy());
    const faults = [
        ["game.wasm", null, "missing from this site"],
        ["game.wasm", wasm.subarray(0, 5000), "arrived incomplete"],
        ["game.wasm", breakOff, "The download broke off"],
        ["game.js", readFileSync(join(probe, "game.js")).subarray(0, 5000), "arrived incomplete"],
        ["game.json", '{"progr', "arrived incomplete"],
    ];
    for (const [path, content, words] of faults) {
        const extra = { [path]: content };
        const { page, heard } = await newTab(t);
        await page.goto((await serve(t, probe, extra)).url);
        await page.getByText(words).waitFor();
        assert.match(await page.locator("pre").textContent(), new RegExp(path));
        await picture(page, "not-loaded");
        delete extra[path];
        await page.getByRole("button", { name: "Try again" }).click();
        await heard(ready);
    }
});

test("a player hears at the start that progress cannot be saved", async (t) => {
    const denied = `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError"); } })`;
    const { page, heard } = await open(t, { before: denied });
    await page.getByText("Your progress cannot be saved").waitFor();
    await picture(page, "no-storage");
    await page.getByRole("button", { name: "Play anyway" }).click();
    await page.keyboard.press("Enter");
    await heard(["action", "confirm"]);
    assert.equal(await (await open(t)).page.locator(".parlor-warning").count(), 0);
});

test("in another site's frame, Safari's players are offered a tab whose storage lasts", async (t) => {
    const before = `Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })`;
    const { page } = await openInFrame(t, { before });
    await page.frameLocator("iframe").getByRole("link", { name: "Open the game in its own tab" }).waitFor();
    assert.equal(await (await open(t, { before })).page.locator(".parlor-warning").count(), 0);
});

test("two games with one origin and one id keep their saves apart by their storage keys", async (t) => {
    const manifest = JSON.parse(readFileSync(join(probe, "game.json")));
    const extra = { "index.html": pageWith({ flags: ["--try", "save"] }) };
    const { url } = await serve(t, probe, extra);
    const { page, heard } = await newTab(t);
    for (const [storageKey, plays] of [["one", 1], ["", 1], ["two", 1], ["one", 2], ["", 2]]) {
        extra["game.json"] = JSON.stringify({ ...manifest, storageKey });
        await page.goto(url);
        await heard(["plays", plays, ["plays"]]);
    }
});

test("a pad with no standard mapping plays, and its resting triggers push nothing", async (t) => {
    const { page, heard, lines } = await open(t, { before: "window.pads = []; navigator.getGamepads = () => pads;" });
    const plug = (index, axes, buttons) => page.evaluate(`pads[${index}] = { index: ${index}, id: "Raw", mapping: "", connected: true,
        axes: ${JSON.stringify(axes)}, buttons: Array.from({ length: ${buttons} }, () => ({ pressed: false, value: 0 })) }`);
    await plug(0, [0, 0, -1, 0, 0, -1, 0, 0], 11);
    await page.waitForTimeout(200);
    assert.deepEqual(lines.filter((line) => /stick|action/.test(line)), []);
    await page.evaluate("pads[0].axes[7] = 1");
    await heard(["action", "down"]);
    await page.evaluate("pads[0].buttons[7].pressed = true");
    await heard(["action", "pause"]);
    await plug(0, [0, 0, 0, 0, 0, 0, 0, 0, 0, 5 / 7], 12);
    await heard(["action", "left"]);
});

test("with no Fullscreen API, as on an iPhone, there is no button and the game hears that it is not fullscreen", async (t) => {
    const before = "delete Document.prototype.fullscreenEnabled; delete Document.prototype.fullscreenElement;";
    const { page, heard } = await open(t, { before });
    assert.equal(await page.getByTitle("Fullscreen").count(), 0);
    await page.keyboard.press("KeyF");
    await heard(["fullscreen", false]);
});

test("a game keeps its speed on a display of 120 or 144 Hz", async (t) => {
    // The test supplies each frame and its time, so nothing depends on how busy the machine is.
    const before = `window.clock = 0;
        performance.now = () => clock;
        window.requestAnimationFrame = (callback) => (window.nextFrame = callback);
        window.show = async (frames, rate) => {
            for (let frame = 0; frame < frames; ++frame) {
                nextFrame((clock += 1000 / rate));
                await new Promise((resolve) => setTimeout(resolve));
            }
        };`;
    for (const rate of [120, 144]) {
        const { page, lines } = await newTab(t);
        await page.addInitScript(before);
        await page.goto((await serve(t, probe)).url);
        await page.waitForFunction("document.title === 'Probe' && window.nextFrame", null, { polling: 50 });
        for (const seconds of [1, 2]) {
            await page.evaluate(`show(${seconds * rate - 4}, ${rate})`);
            await page.keyboard.press("KeyT");
            await page.evaluate(`show(4, ${rate})`);
        }
        const [first, second] = lines.filter((line) => line.startsWith('["tick"')).map((line) => JSON.parse(line)[1]);
        assert.ok(Math.abs(second - first - 120) <= 1, `${second - first} ticks in two seconds at ${rate} Hz`);
    }
});
