// release-2-browser.json is what Chromium held after a sitting with the second release, in both
// localStorage and IndexedDB. That release exported release-2-browser.cube2048-backup at its end.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { desktop, testsInChromium } from "./browser.js";
import { native, root } from "./site.js";

/** @import { Device } from "./browser.js" */

const check = testsInChromium();
const fixture = `${root}/tests/fixtures/release-2-browser`;

/** @param {Device} device */
async function visitWithReleasedStorage(device) {
    const state = JSON.parse(readFileSync(`${fixture}.json`, "utf8"));
    state.origins[0].origin = new URL(device.site.url).origin;
    await device.context.setStorageState(state);
    return device.visit();
}

/**
 * What the command line finds in a backup: the scores and progress, and where each game ends.
 * @param {string} backup
 */
function contentsOf(backup) {
    const folder = mkdtempSync(path.join(tmpdir(), "cube2048-"));
    try {
        const imported = native(["import", backup, "--data-dir", folder]);
        const games = path.join(folder, "games");
        const ends = readdirSync(games).map((name) => [
            name,
            native(["replay", `${games}/${name}`]),
        ]);
        return {
            imported,
            stats: native(["stats", "--data-dir", folder]),
            games: Object.fromEntries(ends),
        };
    } finally {
        rmSync(folder, { recursive: true });
    }
}

check("a released game resumes with its history and settings", desktop, async (device) => {
    const player = await visitWithReleasedStorage(device);
    const { state, theme, results, notice } = await player.rest();
    assert.deepEqual(
        { moves: state.moves, score: state.score, theme, results, notice },
        { moves: 24, score: 24, theme: "contrast", results: 8, notice: "" },
    );
    const { record } = await player.press("Control+y");
    assert.match(record, /down\s+x\s+R\s+F\n/);
    assert.equal((await player.reload()).state.moves, 25);
});

check("all that the release stored is still there", desktop, async (device) => {
    const player = await visitWithReleasedStorage(device);
    await player.click("Home");
    await player.click("More");
    await player.click(/^Back ?up/);
    const [download] = await Promise.all([
        player.page.waitForEvent("download"),
        player.click("Export everything"),
    ]);
    const found = contentsOf(await download.path());
    assert.equal(Object.keys(found.games).length, 8);
    assert.deepEqual(found, contentsOf(`${fixture}.cube2048-backup`));
});
