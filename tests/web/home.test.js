import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { phone, testsInChromium } from "./browser.js";
import { builtFiles, linkTo, native, root, webBuild } from "./site.js";

const check = testsInChromium();

for (const timezoneId of ["Pacific/Pago_Pago", "Pacific/Kiritimati"]) {
    check(
        `the daily is the one of the date in ${timezoneId}`,
        { ...phone, timezoneId },
        async (device) => {
            const date = () => new Date().toLocaleDateString("sv", { timeZone: timezoneId });
            const before = date();
            const player = await device.arrive();
            await player.page.getByRole("button", { name: /^Daily \d+/ }).dispatchEvent("click");
            const { record } = await player.until(({ home }) => !home);
            assert.match(record, new RegExp(`daily: (${before}|${date()})`));
        },
    );
}

check(
    "a newcomer's link begins with a warm-up, and opened again resumes",
    phone,
    async (device) => {
        const link = linkTo(native(["level", "2026-03-02"]).record);
        const player = await device.arrive(link);
        for (let move = 0; move < 2; ++move) {
            const { hint } = await player.until((view) => view.hint && view.resting);
            await player.swipe(...(hint ?? assert.fail()));
        }
        await player.until(({ playing }) => playing);
        const { record } = await player.press("1+ArrowLeft", "2+ArrowUp");
        assert.match(record, /daily: 2026-03-02[^]*moves:\s+\S/);
        await player.page.goto("about:blank");
        await player.page.goto(device.site.url + link);
        assert.equal((await player.until((view) => view.resting && !view.waiting)).record, record);
    },
);

test("a site that is told its address has a picture for chats", (context) => {
    assert.doesNotMatch(String(builtFiles().get("index.html")), /og:image|@PREVIEW@/);
    const site = mkdtempSync(path.join(tmpdir(), "cube2048-"));
    context.after(() => rmSync(site, { recursive: true }));
    execFileSync("python3", [
        path.join(root, "app/web/make_site.py"),
        "--address=https://example.org/cube/",
        site,
        path.join(webBuild, "bin/game.js"),
    ]);
    const page = readFileSync(path.join(site, "index.html"), "utf8");
    assert.match(page, /og:image" content="https:\/\/example.org\/cube\/preview.png"/);
    assert(existsSync(path.join(site, "preview.png")));
});
