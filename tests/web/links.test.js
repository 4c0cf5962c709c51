import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { desktop, phone, testsInChromium } from "./browser.js";
import { playByTouch } from "./fingers.js";
import { arrows, flatGame, shortScramble } from "./games.js";
import { linkTo, native, root } from "./site.js";

/** @import { Player } from "./player.js" */

const check = testsInChromium();
const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };

/**
 * @param {Player} player
 * @param {string} link
 */
const follow = ({ page }, link) => page.evaluate((hash) => (location.hash = hash), link);

check("a bad link says why, and the game stays", desktop, async (device) => {
    const player = await device.visit(flatGame);
    const { record } = await player.press(...arrows);
    const causes = [
        [linkTo("cube2048: 1\ngoal: 1000\n"), "power of two"],
        [linkTo("cube2048: 1\n<img src=x onerror=alert(1)>%s{}: 1\n"), "key is unknown"],
        ["#game=cube2048%3A%201%0", "cut short"],
        ["#play=1&seed=4&check=0000", "cut short"],
        ["#play=7&seed=4", "newer version"],
        [`#game=${"a".repeat(600_000)}`, "512 KiB"],
        [linkTo(`cube2048: 1\ntwist-tiles: 0\nmoves:\n${"R2 ".repeat(50_001)}`), "100,000 moves"],
    ];
    for (const [link, cause] of causes) {
        await player.page.goto("about:blank");
        await player.page.goto(device.site.url + link);
        const view = await player.until(({ notice }) => notice.includes(cause));
        assert.equal(view.record, record);
        assert.equal(await player.page.locator("img[src=x]").count(), 0);
    }
    await follow(player, "#some-anchor");
    assert.equal((await player.reload()).record, record);
});

check("a good link never costs the game in progress", desktop, async (device) => {
    const player = await device.visit(flatGame);
    const { record } = await player.press(...arrows);
    const title = "<b>%n {0} ##id</b>";
    await follow(player, linkTo(`cube2048: 1\ntitle: ${title}\nseed: 77\n`));
    await player.until((view) => view.record.includes(title));
    assert.equal(await player.page.locator("b").count(), 0);
    await player.click("Home");
    await player.click("Your play");
    await player.click("Past games");
    await player.click(/^Resume/);
    await player.until((view) => view.record === record);
});

check(
    "released links open, from the address and by Ctrl+V",
    { ...desktop, ...clipboard },
    async (device) => {
        const player = await device.visit(flatGame);
        const released = JSON.parse(readFileSync(`${root}/tests/fixtures/links.json`, "utf8"));
        for (const [index, { link, record, challenge }] of released.entries()) {
            if (index % 2 === 0) {
                await follow(player, link.slice(link.indexOf("#")));
            } else {
                await player.page.evaluate((text) => navigator.clipboard.writeText(text), link);
                await player.press("Control+v");
            }
            const { faces } = native(
                ["replay", "-"],
                challenge ? record.split("moves:")[0] : record,
            );
            await player.until(({ state }) =>
                Object.keys(faces).every(
                    (face) => String(state.faces[face]) === String(faces[face]),
                ),
            );
            await follow(player, flatGame);
            await player.until((view) => view.record.includes("flat 6"));
        }
    },
);

check("a challenge brings a friend the same cube, and then the replay", phone, async (device) => {
    await device.context.addInitScript(
        "navigator.share = async ({ text }) => (globalThis.sent = text)",
    );
    const { tokens } = native(["par", "-"], shortScramble);
    const sender = await device.visit(linkTo(shortScramble));
    const start = await sender.rest();
    const won = await playByTouch(sender, tokens);
    await sender.tap(/^Challenge/);
    const link = String(await sender.page.evaluate("sent")).split(device.site.url)[1];
    assert.match(link, /^#challenge=/);
    assert.deepEqual(native(["replay", "-"], link).faces, won.state.faces);

    const friend = await (await device.another(phone)).visit(link);
    assert.deepEqual((await friend.rest()).state, start.state);
    await playByTouch(friend, tokens);
    await friend.tap("Watch your friend");
    await friend.until((view) => !view.playing && view.state.won);
});

check(
    "a mangled link opens from the address bar, and a damaged one says so",
    desktop,
    async (device) => {
        const player = await device.visit("#play%3D1%26seed%3D42%26moves%3Da%20m%26check%3Dad05).");
        await player.until((view) => view.record.includes("left U"));
        for (const fragment of ["#play=1&seed=42&moves=a", "#ay=1&seed=42&moves=am"]) {
            const other = await device.visit(fragment);
            await other.until((view) => view.notice.includes("cut short or changed"));
            await other.page.close();
        }
    },
);
