import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newTab, open, pageWith, playThrough, probe, ready, root, runOnLinux, scratch, serve, tapSpeakers, webFolder } from "./rig.js";

const soundData = (name) => readFileSync(join(root, "tests/audio/data", name));

test("what main holds outlives the hand-over, and loads need no thread", async (t) => {
    const { page, heard } = await newTab(t, { locale: "pt-BR" });
    await page.goto((await serve(t, probe)).url);
    await heard(["ready", 1000, 7, [1, 2, 3], true, "pt-BR"]);
    assert.equal(await page.title(), "Probe");
    assert.equal(await page.evaluate("crossOriginIsolated"), false);
    await page.keyboard.press("End");
    await heard(["shutdown"]);
    await page.getByText("The game has ended").waitFor();
});

test("keys come by their places, with their text", async (t) => {
    const { page, heard } = await open(t);
    const keys = { KeyZ: "z", Digit0: "0", Slash: "slash", F10: "f10", Delete: "delete", ArrowUp: "up", NumpadEnter: "keypad_enter",
        NumpadDecimal: "keypad_period", ContextMenu: "menu", ShiftLeft: "left_shift", AltRight: "right_alt" };
    for (const [code, name] of Object.entries(keys)) {
        await page.keyboard.press(code);
        await heard(["key", name, true]);
        await heard(["key", name, false]);
    }
    await page.keyboard.press("Shift+KeyA");
    await heard(["text", "A"]);
});

test("a text input takes an input method's words, and what is pasted arrives", async (t) => {
    const typing = await open(t, { play: { flags: ["--try", "type"] } });
    assert.equal(await typing.page.evaluate("document.activeElement.tagName"), "INPUT");
    await typing.page.keyboard.insertText("星");
    assert.equal(await typing.page.evaluate("document.activeElement.value"), "", "the game has taken it");

    const { page, heard } = await open(t, { tab: { permissions: ["clipboard-read", "clipboard-write"] } });
    await page.evaluate("navigator.clipboard.writeText('Zoë')");
    await page.keyboard.press("ControlLeft+KeyV");
    await heard(["clipboard", "Zoë"]);
});

test("the picture is magnified by whole pixels of the screen, and the mouse follows it", async (t) => {
    const { page, heard } = await open(t, { tab: { viewport: { width: 700, height: 500 }, deviceScaleFactor: 1.5 } });
    // 1050 pixels hold the canvas three times.
    const box = await page.locator("canvas").first().boundingBox();
    assert.deepEqual(box, { x: 30, y: 70, width: 640, height: 360 });
    const pixel = (x, y) => page.evaluate(`[...document.querySelector("canvas").getContext("2d").getImageData(${x}, ${y}, 1, 1).data]`);
    assert.deepEqual([await pixel(159, 89), await pixel(160, 90)], [[255, 128, 0, 255], [0, 64, 192, 255]]);

    await page.mouse.click(30 + 200, 70 + 100);
    await heard(["click", [100, 50]]);
    await page.mouse.click(100, 100, { button: "right" });
    await heard(["right click"]);
    await page.mouse.wheel(0, 150);
    await heard(/^\["wheel",\[0,-[12]\]\]/);
});

test("in a small frame of another origin it shrinks, takes keys after a click, and scrolls nothing", async (t) => {
    const game = await serve(t, probe);
    const outer = await serve(t, scratch, { "index.html": `<body style="margin: 0; height: 5000px"><input autofocus style="position: absolute; top: 300px">
        <iframe src="${game.url}" width="200" height="200" style="border: 0"></iframe>` });
    const { page, heard } = await newTab(t);
    await page.goto(outer.url);
    await heard(ready);
    const box = await page.frameLocator("iframe").locator("canvas").first().boundingBox();
    assert.deepEqual([box.width, box.height], [200, 113]);
    await page.locator("input").click();
    await page.mouse.click(100, 100);
    await heard(["focus", true]);
    await page.keyboard.press("Space");
    await heard(["action", "action"]);
    await page.waitForTimeout(300);
    assert.equal(await page.evaluate("scrollY"), 0);
    await page.locator("input").click();
    await heard(["focus", false]);
});

test("fingers reach the game, and bring up controls with its labels", async (t) => {
    const { page, heard } = await open(t, { tab: { hasTouch: true } });
    assert.equal(await page.locator(".parlor-controls").isVisible(), false);
    await page.touchscreen.tap(480, 90);
    await heard(["finger", 0, [160, 30], true]);
    await heard(["click", [160, 30]]);
    await page.getByText("<b>Fire").tap();
    await heard(["action", "action"]);

    const session = await page.context().newCDPSession(page);
    const { x, y } = await page.locator(".parlor-base").boundingBox();
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 56, y: y + 5 }] });
    await heard(["action", "up"]);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.getByTitle("Show or hide the controls").tap();
    assert.equal(await page.locator(".parlor-controls").isVisible(), false);
});

test("controls that were touched during the loading still work", async (t) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const { page, heard } = await newTab(t, { hasTouch: true });
    await page.goto((await serve(t, probe, { "index.html": pageWith({ controls: true }), "game.wasm": () => held })).url, { waitUntil: "commit" });
    await page.getByText("OK").tap();
    release(readFileSync(join(probe, "game.wasm")));
    await heard(ready);
    await page.getByText("OK").tap();
    await heard(["action", "confirm"]);
});

test("a replay is watched in the page, and F5 pauses it", async (t) => {
    writeFileSync(join(scratch, "script"), "400 key a\n410 quit");
    runOnLinux("page_probe", ["--script", "script", "--record", "watched"]);
    const play = { flags: ["--replay", "watched", "--seek", "390"], files: ["watched"] };
    const { page, heard, lines } = await open(t, { play, extra: { watched: readFileSync(join(scratch, "watched")) } });
    await page.waitForTimeout(1000);
    assert.deepEqual(lines.filter((line) => line.includes("key")), []);
    await page.keyboard.press("F5");
    await heard(["key", "a", true]);
});

test("a pad comes, plays and goes", async (t) => {
    const before = `window.pads = []; navigator.getGamepads = () => pads;`;
    const { page, heard } = await open(t, { before });
    await page.evaluate(`pads = [null, { index: 1, id: "Pad", mapping: "standard", connected: true, axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: i === 9, value: 0 })) }]`);
    await heard(["pad", "Pad", true]);
    await heard(["action", "pause"]);
    await page.evaluate("pads[1].axes[1] = 1");
    await heard(["action", "down"]);
    await page.evaluate("pads = []");
    await heard(["pad", "", false]);
});

test("streamed music starts with the first gesture", async (t) => {
    // To evaluate anything would count as a gesture, so the page reports by itself.
    const before = `${tapSpeakers} setInterval(() => console.log(window.speakers?.state, peak > 0.1), 100);`;
    const play = { flags: ["--assets", "sounds", "--try", "music"], files: ["sounds/tone.ogg"] };
    const { page, heard } = await open(t, { play, extra: { "sounds/tone.ogg": soundData("sweep.ogg") }, before });
    await heard(/^suspended false/);
    await page.keyboard.press("KeyA");
    await heard(/^running true/);
});

test("what was played before the first gesture is not saved up for it", async (t) => {
    const before = `${tapSpeakers} setInterval(() => console.log(window.speakers?.state, peak > 0), 100);`;
    const { page, heard } = await open(t, { play: { flags: ["--try", "blip"] }, before });
    await page.waitForTimeout(1000);
    await page.keyboard.press("KeyA");
    for (let report = 0; report < 8; ++report) await heard(/^running false/);
});

test("the stock page grants fullscreen, and another need not", async (t) => {
    const stock = await open(t);
    await stock.page.keyboard.press("KeyF");
    await stock.heard(["fullscreen", true]);
    const own = await open(t, { play: {} });
    await own.page.keyboard.press("KeyF");
    await own.heard(/Fullscreen is left to the page/);
    await own.heard(["fullscreen", false]);
});

test("saves last, a corrupt one is kept aside, and a full store is an error that loses nothing", async (t) => {
    const key = "/parlor/page_probe/plays.json";
    const { page, heard } = await open(t, { play: { flags: ["--try", "save"] } });
    await page.reload();
    await heard(["plays", 2, ["plays"]]);

    await page.evaluate(`localStorage["${key}"] = "{oops"`);
    await page.reload();
    await heard(/the save is corrupt/);
    await heard(["plays", 1, ["plays"]]);
    assert.equal(await page.evaluate(`localStorage["${key}.corrupt-1"]`), "{oops");

    const short = '{"format":1,"version":1,"data":5}';
    await page.evaluate(`localStorage["${key}"] = '${short}';
        for (let size = 1 << 23; size > 0; size >>= 1) try { localStorage.full = (localStorage.full ?? "") + "x".repeat(size); } catch {}`);
    await page.reload();
    await page.getByText("plays.json: cannot be written: the browser's storage is full").waitFor();
    assert.equal(await page.evaluate(`localStorage["${key}"]`), short);
});

test("leaving the page runs shutdown, which can still save", async (t) => {
    const { page } = await open(t, { play: { flags: ["--try", "leave"] } });
    await page.reload();
    await page.waitForFunction("localStorage['/parlor/page_probe/left.json']");
});

test("an error is shown as text, with a replay that gives it again on Linux; and so is a crash", async (t) => {
    const { page } = await open(t);
    await page.keyboard.press("F1");
    await page.getByText("<img src=x> went wrong").waitFor();
    await page.screenshot({ path: join(root, "build/web/error.png") });
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save the replay").click()]);
    await download.saveAs(join(scratch, "play.replay"));
    assert.throws(() => runOnLinux("page_probe", ["--replay", "play.replay"]), /<img src=x> went wrong/);

    const crashed = await open(t);
    await crashed.page.keyboard.press("F2");
    await crashed.page.getByText(/Aborted/).waitFor();
    await crashed.page.getByText("Save the replay").waitFor();
});

test("a bar shows while it loads, and a missing file is named", async (t) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const { page } = await newTab(t);
    await page.goto((await serve(t, webFolder("lantern"), { "game.wasm": () => held })).url);
    await page.waitForFunction("(({ value }) => value > 0 && value < 0.5)(document.querySelector('progress'))");
    release(null);
    await page.getByText("game.wasm cannot be loaded: the server answered 404").waitFor();
});

test("each gap says so", async (t) => {
    const gaps = [
        [["--try", "phones"], /cannot listen for phones/],
        [["--try", "window"], /only one window/],
        [["--try", "microphone"], /no microphone/],
        [["--try", "mp3"], /tone\.mp3: the web build cannot decode MP3/],
        [["--gif", "a.gif"], /cannot write a GIF/],
        [["--hot-reload"], /no hot reload/, 0],
        [["--nonsense"], /--nonsense/, 2],
    ];
    for (const [flags, words, code = 1] of gaps) {
        const { exitCode, log } = await playThrough(t, probe, ["--frames", "2", "--assets", "a", ...flags], { "a/tone.mp3": soundData("no-length.mp3") });
        assert.match(log, words);
        assert.equal(exitCode, code, log);
    }
});

test("a TTF, rotated pictures, smooth shapes and post-processing are as on Linux, with and without SIMD", async (t) => {
    const font = readFileSync("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    writeFileSync(join(scratch, "font.ttf"), font);
    const flags = ["--try", "draw", "--frames", "20", "--hashes", "hashes"];
    runOnLinux("page_probe", ["--assets", ".", ...flags]);
    for (const simd of ["best", "scalar"]) {
        const { output } = await playThrough(t, probe, ["--headless", "--assets", "a", "--simd", simd, ...flags], { "a/font.ttf": font }, "hashes");
        assert.equal(String(output), readFileSync(join(scratch, "hashes"), "utf8"));
    }
});

test("a pile-up of rigid bodies gives the pinned checksum, on the solver and in a scene", async (t) => {
    const { log } = await playThrough(t, probe, ["--headless", "--try", "pile-up", "--frames", "1"]);
    assert.match(String(log), /\["pinned",true,true\]/);
});

test("filters and ducking give the very samples of Linux", async (t) => {
    const flags = ["--try", "filters", "--frames", "90", "--wav", "out.wav"];
    runOnLinux("page_probe", flags);
    const { output } = await playThrough(t, probe, ["--headless", ...flags], {}, "out.wav");
    assert.ok(output.subarray(44).some((byte) => byte !== 0));
    assert.ok(output.equals(readFileSync(join(scratch, "out.wav"))));
});

test("floats and a random stream come back from a save with every bit", async (t) => {
    const { page, heard } = await open(t, { play: { flags: ["--try", "save-run"] } });
    await page.reload();
    await heard(["resumed", true, true]);
});

test("right-to-left text is laid out as on Linux", async (t) => {
    const font = readFileSync("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    writeFileSync(join(scratch, "font.ttf"), font);
    const flags = ["--try", "right-to-left", "--frames", "2", "--hashes", "hashes"];
    runOnLinux("page_probe", ["--assets", ".", ...flags]);
    const { output } = await playThrough(t, probe, ["--headless", "--assets", "a", ...flags], { "a/font.ttf": font }, "hashes");
    assert.equal(String(output), readFileSync(join(scratch, "hashes"), "utf8"));
});

test("FLAC, Opus and surround Vorbis sound as on Linux, whole and streamed", async (t) => {
    const samplesOf = (wav) => Array.from({ length: (wav.length - 44) / 2 }, (_, at) => wav.readInt16LE(44 + 2 * at));
    // The lossy decoders work in floating point, whose last bits differ between builds.
    const tolerances = { "sweep.flac": 0, "sweep.opus": 1, "surround.ogg": 1 };
    for (const [name, tolerance] of Object.entries(tolerances)) {
        writeFileSync(join(scratch, "sound"), soundData(name));
        for (const deed of ["decode", "stream"]) {
            const flags = ["--try", deed, "--frames", "60", "--wav", "out.wav"];
            runOnLinux("page_probe", ["--assets", ".", ...flags]);
            const { output, log } = await playThrough(t, probe, ["--headless", "--assets", "a", ...flags], { "a/sound": soundData(name) }, "out.wav");
            const linux = samplesOf(readFileSync(join(scratch, "out.wav")));
            const web = samplesOf(output);
            const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
            assert.ok(largest(linux) > 1000, `${name} is silent`);
            assert.equal(web.length, linux.length, log);
            const difference = largest(web.map((sample, at) => sample - linux[at]));
            assert.ok(difference <= tolerance, `${deed} ${name}: the samples differ by ${difference}`);
        }
    }
});
