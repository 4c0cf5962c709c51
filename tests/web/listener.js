import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { patience } from "./player.js";

/** @import { CDPSession, Page } from "playwright-core" */

/**
 * @typedef {object} Item A node of the browser's accessibility tree.
 * @property {string} role
 * @property {string} name
 * @property {string} description
 * @property {string} text All the text within it.
 * @property {Record<string, unknown>} states
 * @property {number} id
 * @property {Item[]} children
 */

/** The keys that the game names, as Playwright does. @type {Record<string, string>} */
const keyNames = { Left: "ArrowLeft", Right: "ArrowRight", Up: "ArrowUp", Down: "ArrowDown" };

/**
 * Those within an item that have a role, in reading order.
 * @param {Item} item
 * @param {string} role
 * @returns {Item[]}
 */
export const within = (item, role) =>
    item.children.flatMap((child) => [
        ...(child.role === role ? [child] : []),
        ...within(child, role),
    ]);

/**
 * @param {Item} item
 * @returns {Item | undefined}
 */
export const focusOf = (item) =>
    item.children.map(focusOf).find(Boolean) ??
    (item.states.focused && item.role !== "RootWebArea" ? item : undefined);

/**
 * Each grid's rows of values, by its name. An empty cell is 0.
 * @param {Item} tree
 */
export const gridsOf = (tree) =>
    Object.fromEntries(
        within(tree, "grid").map((grid) => [
            grid.name,
            within(grid, "row").map((row) => within(row, "gridcell").map(({ name }) => +name || 0)),
        ]),
    );

/** Somebody at one tab with a keyboard, who knows only what the browser tells a screen reader. */
export class Listener {
    #page;
    #devtools;
    /** The announcement that was last heard. */
    #heard = 0;

    /** @param {{page: Page, devtools: CDPSession}} tab */
    constructor({ page, devtools }) {
        this.#page = page;
        this.#devtools = devtools;
    }

    async tree() {
        const { nodes } = await this.#devtools.send("Accessibility.getFullAXTree");
        const byId = new Map(nodes.map((node) => [node.nodeId, node]));
        /** @type {(id: string) => Item[]} */
        const itemsOf = (id) => {
            const node = byId.get(id);
            const children = node?.childIds?.flatMap(itemsOf) ?? [];
            if (!node || node.ignored) {
                return children;
            }
            const [role, name] = [node.role?.value, node.name?.value ?? ""];
            const states = node.properties?.map((state) => [state.name, state.value.value]) ?? [];
            const text = role === "StaticText" ? name : children.map((c) => c.text).join(" ");
            return [
                {
                    role,
                    name,
                    text,
                    description: node.description?.value ?? "",
                    states: Object.fromEntries(states),
                    id: node.backendDOMNodeId ?? 0,
                    children,
                },
            ];
        };
        return itemsOf(nodes[0].nodeId)[0];
    }

    /** The tree, once the mirror has had time to take in all that has happened. */
    async settledTree() {
        // A page runs its timers in order, however slow the machine.
        await this.#page.evaluate(`new Promise(requestAnimationFrame)
            .then(() => new Promise((resolve) => setTimeout(resolve, 110)))`);
        return this.tree();
    }

    /**
     * Reads the tree until `wanted` finds something in it.
     * @template T
     * @param {(tree: Item) => T} wanted
     * @returns {Promise<NonNullable<T>>}
     */
    async until(wanted) {
        for (const limit = Date.now() + patience; ; await sleep(40)) {
            const tree = await this.tree();
            const found = wanted(tree);
            if (found) {
                return found;
            }
            assert(Date.now() < limit, `never came: ${wanted}\n${tree.text}`);
        }
    }

    /** @param {string} name */
    focusOn(name) {
        return this.until((tree) => (focusOf(tree)?.name === name ? focusOf(tree) : undefined));
    }

    /**
     * Waits for announcements that have not been heard yet.
     * @param {RegExp} wanted
     */
    hear(wanted = /./) {
        return this.until((tree) => {
            const lines = within(within(tree, "log")[0], "paragraph");
            const fresh = lines.slice(lines.findIndex(({ id }) => id === this.#heard) + 1);
            const index = fresh.findIndex(({ text }) => wanted.test(text));
            this.#heard = fresh[index]?.id ?? this.#heard;
            return fresh[index]?.text;
        });
    }

    /**
     * @param {string} steps As the game gives them: "A, then Left with 1 held".
     */
    async press(steps) {
        for (const step of steps.split(", then ")) {
            const [, key, held] = step.match(/^(.+?)(?: with (.+) held)?$/) ?? assert.fail();
            const name = keyNames[key] ?? (key.length === 1 ? key.toLowerCase() : key);
            await this.#page.keyboard.press(held ? `${held}+${name}` : name);
        }
    }

    /**
     * Presses keys, and gives what is said in answer.
     * @param {string} steps
     * @param {RegExp} [wanted]
     */
    async ask(steps, wanted) {
        await this.press(steps);
        return this.hear(wanted);
    }
}
