import assert from "node:assert/strict";

import axe from "axe-core";

import { desktop, phone, testsInChromium } from "./browser.js";
import { pairInFront } from "./games.js";
import { Listener, focusOf, gridsOf, within } from "./listener.js";

/** @import { Page } from "playwright-core" */
/** @import { Item } from "./listener.js" */

const check = testsInChromium();
/** Software rendering pays by the pixel and the frame, and a listener needs neither. */
const unseen = /** @type {const} */ ({
    viewport: { width: 480, height: 640 },
    reducedMotion: "reduce",
});

/** The keys that bring each face to the front. @type {Record<string, string>} */
const turns = {
    "Right face": "A",
    "Back face": "A",
    "Left face": "D",
    "Top face": "S",
    "Bottom face": "W",
};

/** @param {Listener} listener */
async function makeWaitingMerge(listener) {
    for (;;) {
        const merges = await listener.ask("G", /makes/);
        const [, face, key] = merges.match(/^(\w+ face)\. (\w+)/) ?? assert.fail(merges);
        if (face === "Front face") {
            return listener.press(key);
        }
        await listener.press(turns[face]);
    }
}

/**
 * A beginner's way: face one of the two largest equal tiles, twist the other round, and slide.
 * @param {Record<string, number[][]>} grids
 * @param {number} step
 */
function keysFor(grids, step) {
    const tiles = Object.entries(grids).flatMap(([face, rows]) =>
        rows.flatMap((cells, row) => cells.map((value, column) => ({ face, row, column, value }))),
    );
    const values = tiles.map(({ value }) => value);
    const largest = Math.max(...values.filter((value, index) => values.indexOf(value) !== index));
    const [near, far] = tiles.filter(({ value }) => value === largest);
    if (near.face !== "Front face") {
        return turns[near.face];
    }
    const anySlide = ["Left", "Up", "Right", "Down"][step % 4];
    if (far.face === "Front face") {
        return anySlide;
    }
    if (far.face === "Top face" || far.face === "Bottom face") {
        const way = far.face === "Top face" ? "Down" : "Up";
        return far.column === near.column ? anySlide : `${way} with ${far.column + 1} held`;
    }
    const way = far.face === "Left face" ? "Right" : "Left";
    return far.row === near.row ? anySlide : `${way} with ${far.row + 1} held`;
}

/**
 * The grid that an announcement's new tile is in, as the announcement words it.
 * @type {Record<string, string>}
 */
const places = {
    "in front": "Front face",
    "on the right": "Right face",
    "at the back": "Back face",
    "on the left": "Left face",
    "on top": "Top face",
    underneath: "Bottom face",
};

check("the Journey's first level is finished by ear and keyboard", unseen, async (device) => {
    const listener = new Listener(await device.arrive());
    await listener.focusOn("Start the Journey");
    await listener.press("Enter");
    assert.equal((await listener.focusOn("Board")).role, "application");
    const [, keys] = (await listener.hear(/Press /)).match(/Press ([^.]+)\./) ?? assert.fail();
    await listener.ask(keys, /slide them together/);
    await makeWaitingMerge(listener);
    await listener.focusOn("Next level");
    assert.equal(within(await listener.tree(), "dialog")[0].name, "Perfect!");
});

check("the ladder's first level is finished by ear and keyboard", unseen, async (device) => {
    const player = await device.visit();
    const listener = new Listener(player);
    await player.press("n");
    for (const name of ["More", "Scramble", "Play level 1"]) {
        await player.page.getByRole("button", { name }).first().dispatchEvent("click");
    }
    await listener.hear(/Level 1.* has shattered/);
    for (let step = 0, said = ""; !said.includes("Made 2048"); ++step) {
        assert(step < 60, "the pieces never came together");
        const grids = gridsOf(await listener.settledTree());
        const [, value, place, row, column] =
            said.match(/New (\d+), (.+), row (.), column (.)/) ?? [];
        if (value) {
            assert.equal(grids[places[place]][+row - 1][+column - 1], +value, said);
        }
        said = await listener.ask(keysFor(grids, step));
    }
    await listener.focusOn("Next level");
    assert.match(within(await listener.tree(), "dialog")[0].name, /^(Bronze|Silver|Gold)!/);
});

/**
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
async function violations(page) {
    await page.evaluate(`globalThis.axe ? 0 : (() => { ${axe.source} })()`);
    /** @type {axe.AxeResults} */
    const results = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** @param {Item} tree */
const controlCount = (tree) =>
    ["button", "switch", "slider", "textbox", "note"].flatMap((role) => within(tree, role)).length;

check("each screen is mirrored whole, and passes axe-core", unseen, async (device) => {
    const player = await device.visit();
    const listener = new Listener(player);
    /** @param {string} screen */
    const audit = async (screen) => {
        const { controls, panel } = await player.until((view) => view.resting && !view.waiting);
        const tree = await listener.settledTree();
        assert.equal(within(tree, "heading")[0].name.split(",")[0], screen);
        assert.equal(within(tree, "grid").length, panel ? 0 : 6, screen);
        const extras = within(tree, "group").filter(({ name }) => name !== "");
        const drawn = extras.reduce((all, one) => all - controlCount(one), controlCount(tree));
        assert.equal(drawn, controls.length, screen);
        assert.deepEqual(await violations(player.page), [], screen);
    };
    /** @param {string} name */
    const press = (name) =>
        player.page.getByRole("button", { name }).first().dispatchEvent("click");

    await player.press("1+ArrowRight", "2+ArrowUp");
    await audit("Journey 1");
    for (const [path, screen] of [
        [["Menu"], "Menu"],
        [["Menu", "Settings"], "Settings"],
        [["Menu", "Controls"], "Controls"],
        [["Home", "Your play"], "Your play"],
        [["Home"], "Home"],
        [["Home", "More", "Analyse a position"], "Analyse a position"],
        [["Menu", "Review this game"], "Game review"],
        [["Menu", "Watch this game"], "Replay"],
        [["Home", "More", "Endless lesson"], "Endless lesson"],
        [["Home", "Map"], "Journey"],
        [["Home", "Calendar"], "Daily"],
        [["Home", "More", "Custom"], "Custom game"],
    ]) {
        for (const name of path) {
            await press(name);
            await listener.settledTree();
        }
        await audit(String(screen));
        for (let view; !view || view.panel || !view.playing;) {
            view = await player.press("Escape");
        }
        await listener.focusOn("Board");
    }

    await player.page.evaluate(`document.querySelector("#mirror button").textContent = ""`);
    assert.match(String(await violations(player.page)), /button-name/);
});

check("a reader that sends no keys can play and change settings", phone, async (device) => {
    const player = await device.visit(pairInFront);
    const { page } = player;
    const listener = new Listener(player);
    /** @param {string} name */
    const press = (name) => page.getByRole("button", { name, exact: true }).dispatchEvent("click");
    await press("Read the merges");
    await listener.hear(/^Front face\. Left or right makes 4\.$/);
    await press("Slide right");
    await listener.hear(/^Made 4\.$/);
    await press("twist row 2 right");
    await listener.until((tree) => gridsOf(tree)["Right face"][1][2] === 4);

    await press("Menu");
    await press("Settings");
    await page.getByRole("slider", { name: "Effects volume" }).fill("15");
    await listener.focusOn("Effects volume");
    await page.locator('[aria-valuetext="75%"]').waitFor();
    await page.getByRole("switch", { name: "Show the clock" }).dispatchEvent("click");
    await listener.until((tree) => focusOf(tree)?.states.checked === "true");
});

check("the page's focus and the game's are one", desktop, async (device) => {
    const player = await device.visit(pairInFront);
    const listener = new Listener(player);
    assert.match((await listener.focusOn("Board")).description, /^F reads the front face/);
    await listener.press("Tab");
    await listener.focusOn("Home");
    await listener.press("Space");
    await listener.focusOn("Start the Journey");
    await player.page.getByRole("button", { name: "More" }).focus();
    await listener.press("Enter");
    await listener.focusOn("Scramble");
    await player.page.getByRole("button", { name: "Custom" }).focus();
    await listener.press("Enter");
    await player.page.getByRole("textbox", { name: "Game number" }).focus();
    await listener.focusOn("Game number");
    await listener.press("4, then 2");
    await listener.focusOn("Game number, 42");
    await listener.press("Enter");
    await listener.focusOn("Board");
    assert.match((await player.rest()).record, /seed: 42\n/);
});

check("a move changes only the elements that it must, and rest none", desktop, async (device) => {
    const player = await device.visit(pairInFront);
    const listener = new Listener(player);
    await player.press("ArrowLeft");
    await player.until((view) => view.status === "" && view.notice === "");
    await listener.settledTree();
    await player.page.evaluate(`globalThis.changed = [];
        new MutationObserver((all) => changed.push(...all.map(({ target }) => target.textContent)))
            .observe(document.querySelector("#mirror"),
                     { subtree: true, childList: true, attributes: true, characterData: true })`);
    await player.page.mouse.move(300, 300, { steps: 5 });
    await listener.settledTree();
    assert.deepEqual(await player.page.evaluate("changed"), []);
    await player.press("ArrowRight");
    await listener.settledTree();
    assert.deepEqual(await player.page.evaluate("changed"), [
        "Moves, 2",
        "blank",
        "4",
        "4, in front, row 2, column 3",
    ]);
});
