import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { newTab, playThrough, root, runOnLinux, scratch, serve, webFolder } from "./rig.js";

const lantern = webFolder("lantern");
const inScratch = (name) => readFileSync(join(scratch, name));
const progress = async (page) => JSON.parse(await page.evaluate("localStorage['/parlor/lantern/progress.json'] ?? null"))?.data;

async function start(page, url) {
    await page.goto(url);
    await page.waitForFunction("document.querySelector('canvas').width === 320");
    await page.waitForTimeout(500);
}

/** Starts a new game from the title, and gives the progress that it saves at the first lamp. */
async function playToFirstLamp(page) {
    await page.keyboard.press("Enter");
    // The menu would take a key that came in the same tick. A new game saves as it starts.
    await page.waitForFunction("localStorage['/parlor/lantern/progress.json']");
    await page.keyboard.down("ArrowRight");
    for (let jumps = 0; !(await progress(page))?.lamp; ++jumps) {
        assert.ok(jumps < 200, "it reaches the first lamp");
        await page.keyboard.press("Space", { delay: 300 + (jumps % 3) * 70 });
        await page.waitForTimeout(150);
    }
    await page.keyboard.up("ArrowRight");
    return progress(page);
}

test("a replay of Lantern from Linux gives the same frames", async (t) => {
    runOnLinux("lantern", ["--script", join(root, "games/lantern/demo.script"), "--record", "play", "--hashes", "hashes"]);
    const flags = ["--headless", "--replay", "星/play", "--hashes", "hashes"];
    const { exitCode, log, output } = await playThrough(t, lantern, flags, { "星/play": inScratch("play") }, "hashes");
    assert.deepEqual({ exitCode, log }, { exitCode: 0, log: "" });
    const [here, there] = [output, inScratch("hashes")].map((bytes) => String(bytes).trim().split("\n"));
    assert.equal(here.find((line, tick) => line !== there[tick]), undefined);
    assert.equal(here.length, there.length);
    t.diagnostic(`${here.length} frames are the same`);
});

test("and the same checksums", async (t) => {
    const flags = ["--replay", "play", "--checksums", "sums"];
    runOnLinux("lantern", flags);
    const { output } = await playThrough(t, lantern, ["--headless", ...flags], { play: inScratch("play") }, "sums");
    assert.ok(output.length > 0 && output.equals(inScratch("sums")));
});

test("and the same sound", async (t) => {
    const flags = ["--replay", "play", "--frames", "2400", "--wav", "sound.wav"];
    runOnLinux("lantern", flags);
    const { output } = await playThrough(t, lantern, ["--headless", ...flags], { play: inScratch("play") }, "sound.wav");
    assert.ok(output.equals(inScratch("sound.wav")));
});

test("and the same frames and sound when every tick is rolled back", async (t) => {
    for (const [flag, file] of [["--hashes", "first.hashes"], ["--wav", "first.wav"]]) {
        const flags = ["--replay", "play", "--frames", "1200", flag, file];
        runOnLinux("lantern", flags);
        const { exitCode, log, output } = await playThrough(t, lantern, ["--headless", "--sync-test", ...flags], { play: inScratch("play") }, file);
        assert.deepEqual({ exitCode, log }, { exitCode: 0, log: "" });
        assert.ok(output.length > 0 && output.equals(inScratch(file)), file);
    }
});

test("Lantern is played with keys, and finds its save after a reload", async (t) => {
    const { url, asked } = await serve(t, lantern);
    const { page, lines } = await newTab(t);
    await start(page, url);
    const zipped = asked.reduce((sum, body) => sum + gzipSync(body).length, 0);
    t.diagnostic(`the download is ${zipped} bytes, gzipped`);
    assert.ok(zipped < 2_500_000);

    const saved = await playToFirstLamp(page);

    // With no save the first button is "New game", which would write an empty one.
    await start(page, url);
    await page.keyboard.press("Enter");
    await page.waitForTimeout(2000);
    await page.screenshot({ path: join(root, "build/web/continued.png") });
    assert.deepEqual(await progress(page), saved);
    assert.deepEqual(lines.filter((line) => !/ScriptProcessorNode|AudioContext/.test(line)), []);
});

test("Lantern in two tabs keeps the progress that one made when the other saves", async (t) => {
    const { url } = await serve(t, lantern);
    const { page: stale } = await newTab(t);
    await start(stale, url);
    const other = await stale.context().newPage();
    await start(other, url);
    await playToFirstLamp(other);
    // Leaving the game stops its saving, and the page that is left can still see the storage.
    await other.goto(`${url}parlor/player.css`);
    const saved = await progress(other);

    // This tab started with no save, so its first button is "New game", which writes an empty one.
    await stale.bringToFront();
    await stale.waitForFunction((text) => localStorage["/parlor/lantern/progress.json"]?.includes(text), JSON.stringify(saved));
    await stale.keyboard.press("Enter");
    await stale.waitForFunction("!JSON.parse(localStorage['/parlor/lantern/progress.json']).data.lamp");
    const copies = await stale.evaluate(`Object.keys(localStorage).filter((key) => key.includes("progress.json.unread-"))
        .map((key) => JSON.parse(localStorage[key]).data)`);
    assert.deepEqual(copies, [saved]);

    await start(stale, url);
    assert.deepEqual(await progress(stale), saved, "the next start takes it back");
});

test("a phone plays it with the controls on the screen", async (t) => {
    const { url } = await serve(t, lantern);
    const { page } = await newTab(t, { viewport: { width: 760, height: 360 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
    await start(page, url);
    await page.touchscreen.tap(380, 20);
    await page.getByText("Jump").tap();
    await page.waitForFunction("localStorage['/parlor/lantern/progress.json']");
    await page.waitForTimeout(1500);
    await page.screenshot({ path: join(root, "build/web/phone.png") });
});

test("its zip is the folder, with index.html at the top", () => {
    const packages = webFolder("packages");
    const zip = join(packages, readdirSync(packages).find((name) => name.startsWith("lantern-")));
    const names = execFileSync("cmake", ["-E", "tar", "tf", zip], { encoding: "utf8" }).trim().split("\n");
    for (const name of ["index.html", "game.wasm", "assets.pak", "parlor/player.js", "notices/parlor.txt"]) assert.ok(names.includes(name), name);
});

test("a new project's page plays", { skip: !process.env.PARLOR_STARTER_PAGE }, async (t) => {
    const flags = ["--headless", "--monkey", "--frames", "300", "--capture", "frame.png"];
    const { exitCode, log, output } = await playThrough(t, process.env.PARLOR_STARTER_PAGE, flags, {}, "frame.png");
    assert.deepEqual({ exitCode, log }, { exitCode: 0, log: "" });
    assert.equal(output.readUInt32BE(16), 320);
    writeFileSync(join(root, "build/web/starter.png"), output);
});
