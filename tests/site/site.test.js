// The site that ./dev docs builds: its links, its search and its examples.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { newTab, pixelsOf, root, serve } from "../web/rig.js";

const site = join(root, "build/docs");
const pages = readdirSync(site, { recursive: true }).filter((path) => path.endsWith(".html") && path !== "404.html");
const texts = new Map(pages.map((path) => [path, readFileSync(join(site, path), "utf8")]));

test("every link, anchor and picture resolves, and nothing is fetched from another host", () => {
    const broken = [];
    for (const [path, text] of texts) {
        for (const [, tag, address] of text.matchAll(/<(a|img|iframe|script|link) [^>]*?\b(?:href|src)="([^"]*)"/g)) {
            if (/^\w+:/.test(address)) {
                if (tag !== "a" && !address.startsWith("data:")) broken.push(`${path}: ${address}`);
                continue;
            }
            const [file, anchor] = decodeURIComponent(address).split("#");
            const target = file ? join(dirname(path), file) : path;
            const hasAnchor = !anchor || ["id", "name"].some((key) => texts.get(target)?.includes(` ${key}="${anchor}"`));
            if (!existsSync(join(site, target)) || !hasAnchor) broken.push(`${path}: ${address}`);
        }
    }
    assert.deepEqual(broken, []);
});

test("the menu has every guide", () => {
    const guides = readdirSync(join(root, "docs"), { recursive: true }).filter((path) => path.endsWith(".md") && path !== "README.md");
    const missing = guides.filter((path) => !texts.get("index.html").includes(`href="${path.replace(/md$/, "html")}" class="md-nav__link"`));
    assert.deepEqual(missing, []);
});

test("the search finds the field's words in the guides, and names in the reference", async (t) => {
    const { url } = await serve(t, site);
    const { page } = await newTab(t, { viewport: { width: 1400, height: 900 } });
    for (const [words, place] of [
        ["immediate mode", "ui.html"],
        ["retained", "ui.html"],
        ["AABB", "collision.html"],
        ["kinematic", "collision.html"],
        ["fixed timestep", "loop.html"],
        ["desync", "online.html"],
        ["coyote", "how-to/platformer.html"],
        ["add_rigid_body", "reference/classparlor_1_1Actor.html"],
    ]) {
        await page.goto(url);
        await page.locator("input[name=query]").pressSequentially(words);
        await page.locator(`.md-search-result a[href*="/${place}"]`).first().waitFor({ state: "attached" });
    }
});

for (const name of readdirSync(join(site, "play"))) {
    test(`${name} runs on its page`, async (t) => {
        const { url } = await serve(t, site);
        const { page, lines } = await newTab(t, { viewport: { width: 1400, height: 900 } });
        const isGame = existsSync(join(root, "games", name));
        await page.goto(url + (isGame ? `source/games/${name}.html` : `source/examples/${name}.cpp.html`));
        const canvas = page.frameLocator("iframe").locator("canvas").first();
        await page.locator("iframe").click();
        await page.frameLocator("iframe").locator(".parlor-notice").waitFor({ state: "hidden" });
        await page.waitForTimeout(700);
        const pixels = await pixelsOf(page, await canvas.screenshot());
        assert.ok(new Set(new Uint32Array(new Uint8Array(pixels).buffer)).size > 2, "the picture is blank");
        assert.equal(await page.frameLocator("iframe").locator(".parlor-notice").isVisible(), false);
        assert.deepEqual(lines.filter((line) => /error/i.test(line)), []);
    });
}
