// One match of Lantern between Linux, Chromium and, if PARLOR_WINDOWS_GAME names its program, Windows under Wine.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { createServer as createTlsServer } from "node:tls";
import { newTab, pageWith, playThrough, root, scratch, serve, webFolder } from "./rig.js";

const lantern = webFolder("lantern");
const built = (name) => join(root, "build/release/bin", name);

/** Starts a program, and gives its first line and its exit code, once it has them. */
function launch(t, program, flags) {
    const child = spawn(program, flags, { cwd: scratch, stdio: ["ignore", "pipe", "inherit"] });
    t.after(() => child.kill());
    const firstLine = once(createInterface(child.stdout), "line").then(([line]) => line);
    return { firstLine, exitCode: once(child, "exit").then(([code]) => code) };
}

/** Makes a certificate for localhost, which the programs that start from now on trust. */
function makeCertificate() {
    const [key, cert] = [join(scratch, "key.pem"), join(scratch, "cert.pem")];
    const words = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost".split(" ");
    execFileSync("openssl", [...words, "-keyout", key, "-out", cert], { stdio: "ignore" });
    process.env.SSL_CERT_FILE = cert;
    return { key: readFileSync(key), cert: readFileSync(cert) };
}

/** Passes connections on to a port, and with a certificate ends their TLS. `cut` breaks those that are open, and `count` says how many there have been. */
async function startProxy(t, port, certificate) {
    const sockets = [];
    const server = (certificate ? createTlsServer : createServer)({ ...certificate }, (near) => {
        const far = connect(port, "127.0.0.1");
        for (const each of [near, far]) sockets.push(each.setNoDelay().on("error", () => {}));
        near.pipe(far).pipe(near);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const cut = () => sockets.forEach((each) => each.destroy());
    t.after(() => (cut(), server.close()));
    return { port: server.address().port, cut, count: () => sockets.length / 2 };
}

test("machines of each kind end with the same checksums, after a late join and a reconnection", { timeout: 180_000 }, async (t) => {
    const frames = 1500;
    const windowsGame = process.env.PARLOR_WINDOWS_GAME;
    const playing = (name, seed) => ["--headless", "--monkey", "--seed", `${seed}`, "--frames", `${frames}`, "--checksums", name];
    const relay = await launch(t, built("parlor"), ["relay", "--listen", "127.0.0.1:0"]).firstLine;
    const host = launch(t, built("lantern"), [...playing("host.sums", 1), "--host", relay, "--players", "2"]);
    const link = (await host.firstLine).replace("Join: ", "");
    const secure = await startProxy(t, new URL(relay).port, makeCertificate());
    const guestFlags = [...playing("guest.sums", 2), "--join", link.replace(relay, `wss://localhost:${secure.port}`)];
    const guest = windowsGame ? launch(t, "wine", [windowsGame, ...guestFlags]) : launch(t, built("lantern"), guestFlags);

    await setTimeout(6000);
    const proxy = await startProxy(t, new URL(relay).port);
    const lateFlags = [...playing("late.sums", 3), "--join", link.replace(relay, `ws://127.0.0.1:${proxy.port}`)];
    const late = playThrough(t, lantern, lateFlags, {}, "late.sums");
    while (proxy.count() === 0) await setTimeout(100);
    await setTimeout(4000);
    proxy.cut();

    const { exitCode, log, output } = await late;
    assert.deepEqual({ exitCode, log }, { exitCode: 0, log: "" });
    assert.deepEqual([await host.exitCode, await guest.exitCode, proxy.count()], [0, 0, 2]);
    const sums = readFileSync(join(scratch, "host.sums"), "utf8");
    assert.equal(sums.trim().split("\n").length, frames);
    assert.ok(sums === readFileSync(join(scratch, "guest.sums"), "utf8"), "the guest agrees");
    assert.ok(sums === String(output), "the browser agrees");
});

test("a relay serves the web build, and a link to it joins the match", { timeout: 90_000 }, async (t) => {
    const relay = await launch(t, built("parlor"), ["relay", "--listen", "127.0.0.1:0", "--web", lantern]).firstLine;
    const host = launch(t, built("lantern"), ["--headless", "--frames", "120", "--host", relay, "--players", "2"]);
    const link = (await host.firstLine).replace("Join: ", "");
    const { page } = await newTab(t);
    await page.goto(`${relay.replace("ws", "http")}/#join=${link}`);
    assert.equal(await host.exitCode, 0);
});

test("a match goes on while its host's tab is hidden", { timeout: 90_000 }, async (t) => {
    const relay = await launch(t, built("parlor"), ["relay", "--listen", "127.0.0.1:0"]).firstLine;
    const { page } = await newTab(t);
    const printed = new Promise((resolve) => page.on("console", (line) => /^Join: /.test(line.text()) && resolve(line.text())));
    await page.goto((await serve(t, lantern, { "index.html": pageWith({ flags: ["--host", relay, "--players", "2"] }) })).url);
    const link = (await printed).replace("Join: ", "");
    // A headless browser hides no tab, so this does to the page what hiding would.
    await page.evaluate(`Object.defineProperty(document, "hidden", { value: true }); void (window.requestAnimationFrame = () => 0)`);
    const guest = launch(t, built("lantern"), ["--headless", "--frames", "240", "--checksums", "beside.sums", "--join", link]);
    assert.equal(await guest.exitCode, 0);
    assert.equal(readFileSync(join(scratch, "beside.sums"), "utf8").trim().split("\n").length, 240);
});
