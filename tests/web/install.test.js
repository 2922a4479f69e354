// The web build as an app on a phone's home screen.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newTab, pixelsOf, probe, ready, serve, webFolder, withProfile } from "./rig.js";

const own = (path) => readFileSync(join(probe, path));
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
/** The stock page, with a game that counts its plays in a save. */
const countingPage = String(own("index.html")).replace(`controls: "auto"`, `flags: ["--try", "save"]`);

/** The files that differ in a later build, in which two scripts say so. */
function laterBuild() {
    const files = {};
    let worker = String(own("service_worker.js")).replace(`const version = "`, `const version = "later`);
    for (const [path, name] of [["game.js", "gameIsNew"], ["parlor/dom.js", "pageIsNew"]]) {
        files[path] = `${own(path)}\nglobalThis.${name} = true;`;
        worker = worker.replace(sha256(own(path)), sha256(files[path]));
    }
    return { ...files, "service_worker.js": worker };
}

/** Plays once, and waits until the browser keeps the game. `site` is laid over its folder, and can be changed. */
async function install(t) {
    const site = { "index.html": countingPage };
    const { url } = await serve(t, probe, site);
    const tab = await newTab(t, { serviceWorkers: "allow" });
    await tab.page.goto(url);
    await tab.heard(ready);
    await tab.page.waitForFunction("(navigator.serviceWorker.ready.then(({ active }) => (window.state = active.state)), window.state === 'activated')");
    /** Starts the game again, and says which of its scripts are new. */
    const play = async (number) => {
        await tab.page.goto("about:blank");
        await tab.page.goto(url, { waitUntil: "commit" });
        await tab.heard(["plays", number, ["plays"]]);
        return tab.page.evaluate("[globalThis.gameIsNew ?? false, globalThis.pageIsNew ?? false]");
    };
    return { ...tab, url, site, play };
}

test("Chromium finds nothing against installing a game, whose icon is the one that it was given", async (t) => {
    for (const [folder, name] of [[webFolder("lantern"), "Lantern"], [probe, "page_probe"]]) {
        const { url } = await serve(t, folder);
        const page = await withProfile(t);
        await page.goto(url);
        const browser = await page.context().newCDPSession(page);
        assert.deepEqual(await browser.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
        assert.equal(JSON.parse((await browser.send("Page.getAppManifest")).data).name, name);
        if (name !== "Lantern") continue;
        await page.setViewportSize({ width: 256, height: 256 });
        await page.goto(`${url}icon.svg`);
        const shown = await page.screenshot();
        await page.goto("about:blank");
        assert.ok((await pixelsOf(page, shown)).equals(await pixelsOf(page, readFileSync(join(folder, "icon.png")))));
    }
});

test("a game that has been played starts with no connection, and has its saves", async (t) => {
    const { site, play } = await install(t);
    const hashes = String(own("service_worker.js")).matchAll(/"(.+)": "[0-9a-f]{64}"/g);
    for (const path of ["service_worker.js", ...Array.from(hashes, (match) => match[1])]) site[path] = (request) => void request.destroy();
    assert.deepEqual(await play(2), [false, false]);
});

test("an update comes whole or not at all, and keeps the saves", async (t) => {
    const { site, play, page } = await install(t);
    const later = laterBuild();
    Object.assign(site, { "service_worker.js": later["service_worker.js"], "game.js": later["game.js"] });
    assert.deepEqual(await play(2), [false, false], "the site has only half of the update");
    Object.assign(site, later, { "index.html": countingPage.replace(/[0-9a-f]{64}/, "older") });
    assert.deepEqual(await play(3), [false, false], "its page is of another version");
    Object.assign(site, { "index.html": `${countingPage}<script>/* from the host */</script>` });
    assert.deepEqual(await play(4), [true, true]);
    assert.equal(await page.evaluate("caches.keys().then((names) => names.length)"), 1);
});

test("an update waits while another tab has the game", async (t) => {
    const { site, play, page, url } = await install(t);
    const other = await page.context().newPage();
    await other.goto(`${url}icon.svg`);
    Object.assign(site, laterBuild());
    assert.deepEqual(await play(2), [false, false]);
    await other.close();
    assert.deepEqual(await play(3), [true, true]);
});

test("a site that no longer has the game gets its address back", async (t) => {
    const { site, page, url } = await install(t);
    Object.assign(site, { "service_worker.js": null, "index.html": "<h1>Another site</h1>" });
    await page.goto(url, { waitUntil: "commit" });
    await page.getByText("Another site").waitFor();
});

test("a first download that mixes two versions is refused", async (t) => {
    const changed = Buffer.from(own("game.wasm"));
    changed[changed.length - 1] ^= 1;
    const { page } = await newTab(t);
    await page.goto((await serve(t, probe, { "game.wasm": changed })).url);
    await page.getByText("game.wasm cannot be loaded: it is of another version").waitFor();
});

test("the picture, the buttons and the pointer keep to the screen's safe area", async (t) => {
    const { page, heard } = await newTab(t, { viewport: { width: 740, height: 380 } });
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 60, right: 40, top: 0, bottom: 20 } });
    await page.goto((await serve(t, probe)).url);
    await heard(ready);
    assert.deepEqual(await page.locator("canvas").first().boundingBox(), { x: 60, y: 0, width: 640, height: 360 });
    const button = await page.locator(".parlor-fullscreen").boundingBox();
    assert.ok(button.x + button.width <= 700 && button.y + button.height <= 360);
    await page.mouse.click(160, 50);
    await heard(["click", [50, 25]]);
});
