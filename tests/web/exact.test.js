import assert from "node:assert/strict";

import { phone, testsInChromium } from "./browser.js";
import { playByTouch } from "./fingers.js";
import { setPosition } from "./games.js";
import { linkTo, native } from "./site.js";

const check = testsInChromium();
const bolted = setPosition({ 1: "1024", 11: "512", 22: "512!" });

check("a bolt refuses a drag, and fingers then free it", phone, async (device) => {
    const player = await device.visit(linkTo(bolted));
    const refused = await player.swipe(...(await player.rest()).arrows.E);
    assert.equal(refused.state.moves, 0);
    assert.match(refused.status, /^A bolt holds this layer/);
    const won = await playByTouch(player, native(["solve", "-"], bolted).tokens);
    assert.equal(won.state.won, true);
});

check("the worker's hint has the native idea, and leads to the goal", phone, async (device) => {
    const player = await device.visit(linkTo(bolted));
    await player.tap("Hint");
    const { text } = native(["hint", "-"], bolted).exact.idea;
    await player.until(({ status }) => status.startsWith(text));
    for (let move = 1; move < 8; ++move) {
        await player.followHint();
    }
    assert.equal((await player.followHint()).state.won, true);
});

check("a lost goal offers the way back, and a review the way on", phone, async (device) => {
    const ice = "cube2048: 1\nboard: flat 3\nspawn: none\ngoal: 8\nstart: . 4 . . 4* . . . .\n";
    const player = await device.visit(linkTo(ice));
    await player.press("ArrowLeft", "ArrowDown", "Control+r");
    await player.find("Try again from here");
    await player.press("Escape");
    await player.tap("Hint");
    assert.equal((await player.tap("Go back")).state.moves, 0);
});
