// Firefox and WebKit, which the page reports back from by itself, since no one driver steers both.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pageWith, root, runOnLinux, scratch, serve, webFolder } from "./rig.js";

/** Starts a program that ends with the test, and so do its children. */
function launch(t, program, flags, options = {}) {
    const child = spawn(program, flags, { stdio: "ignore", detached: true, ...options });
    const ended = once(child, "exit");
    t.after(async () => {
        if (child.exitCode === null) process.kill(-child.pid, "SIGTERM");
        await ended;
    });
    return child;
}

/** A server on loopback that hangs up on everybody. */
async function deadEnd() {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1").unref();
    await once(server, "listening");
    return server;
}

/** An environment in which a browser keeps its files in a new folder. */
function homeOf(name) {
    const home = join(scratch, name);
    mkdirSync(home);
    return { PATH: process.env.PATH, HOME: home };
}

async function openInFirefox(t, url) {
    const env = homeOf("firefox");
    // Whatever Firefox would fetch for itself goes to a proxy that leads nowhere.
    const { port } = (await deadEnd()).address();
    const settings = {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": port,
        "network.proxy.failover_direct": false,
        "network.proxy.allow_bypass": false,
        "network.dns.disabled": true,
        "network.connectivity-service.enabled": false,
        "network.captive-portal-service.enabled": false,
        "dom.max_script_run_time": 0,
    };
    const lines = Object.entries(settings).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(env.HOME, "user.js"), lines.join("\n"));
    launch(t, "firefox-esr", ["--headless", "--no-remote", "--profile", env.HOME, url], { env });
}

async function openInWebKit(t, url) {
    const screen = launch(t, "Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
    const display = String((await once(screen.stdout, "data"))[0]).trim();
    const free = await deadEnd();
    const { port } = free.address();
    await once(free.close(), "close");
    const env = { ...homeOf("webkit"), DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    launch(t, "WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env });

    const driver = `http://127.0.0.1:${port}`;
    for (let tries = 0; !(await fetch(`${driver}/status`).catch(() => null)); ++tries) {
        assert.ok(tries < 300, "WebKitWebDriver starts");
        await sleep(100);
    }
    const post = async (path, body) => {
        const reply = await fetch(driver + path, { method: "POST", body: JSON.stringify(body) });
        const { value } = await reply.json();
        assert.ok(reply.ok, JSON.stringify(value));
        return value;
    };
    const { sessionId } = await post("/session", { capabilities: { alwaysMatch: { pageLoadStrategy: "none" } } });
    await post(`/session/${sessionId}/url`, { url });
}

before(() => runOnLinux("lantern", ["--script", join(root, "games/lantern/demo.script"), "--record", "play", "--hashes", "hashes"]));

for (const [name, open] of [["Firefox", openInFirefox], ["WebKit", openInWebKit]]) {
    test(`a replay of Lantern from Linux gives the same frames in ${name}`, async (t) => {
        let receive;
        const report = new Promise((resolve) => (receive = resolve));
        const options = { flags: ["--headless", "--replay", "play", "--hashes", "hashes"], files: ["play"] };
        const page = pageWith(options, `const { exitCode, log, read } = window.outcome;
            const hashes = new TextDecoder().decode(read("hashes") ?? new Uint8Array());
            await fetch("report", { method: "POST", body: JSON.stringify({ exitCode, log, hashes }) });`);
        const { url } = await serve(t, webFolder("lantern"), {
            "index.html": page,
            play: readFileSync(join(scratch, "play")),
            report: async (request) => (receive(JSON.parse(Buffer.concat(await request.toArray()))), ""),
        });
        await open(t, url);

        const { hashes, ...outcome } = await report;
        assert.deepEqual(outcome, { exitCode: 0, log: "" });
        const [here, there] = [hashes, readFileSync(join(scratch, "hashes"), "utf8")].map((text) => text.trim().split("\n"));
        assert.equal(here.find((line, tick) => line !== there[tick]), undefined);
        assert.equal(here.length, there.length);
        t.diagnostic(`${here.length} frames are the same`);
    });
}
