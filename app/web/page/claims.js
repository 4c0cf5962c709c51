const prefix = "cube2048/claim/";
/** Held while a tab looks at the claims, and while a new tab makes its own. */
const gate = "cube2048/claiming";
/** Written by a new tab, so that the others look again. */
const signal = "cube2048.started";

/**
 * Which tab plays which save. A claim is a Web Lock, so it ends with its tab however that ends.
 *
 * Locks answer late and the game asks at once, so this keeps a picture of the other tabs' claims.
 * It refuses every claim while that picture may be out of date.
 */
export class Claims {
    /** @type {Set<string> | undefined} */
    #others;
    /** @type {Map<string, {granted: Promise<void>, release: () => void}>} */
    #mine = new Map();
    #looks = 0;

    /** Called when another tab is found to have closed. */
    onReleased = () => {};

    /** Only a secure page has locks. Without them every claim succeeds. */
    get areEnforced() {
        return this.#enforced;
    }
    #enforced = "locks" in navigator;

    /**
     * Runs `start`, which may claim, while no other tab can.
     * @template T
     * @param {() => T} start
     * @returns {Promise<T>}
     */
    async whileAlone(start) {
        // A browser that blocks storage refuses locks too.
        this.#enforced &&= await navigator.locks.query().then(Boolean, () => false);
        if (!this.#enforced) {
            this.#others = new Set();
            return start();
        }
        return navigator.locks.request(gate, async () => {
            this.#others = await this.#heldElsewhere();
            const started = start();
            await Promise.all([...this.#mine.values()].map(({ granted }) => granted));
            try {
                localStorage.setItem(signal, String(Math.random()));
            } catch {
                // They then learn of this tab from its first write.
            }
            addEventListener("storage", () => {
                this.#others = undefined;
                this.#lookAgain();
            });
            // A tab that closes tells nobody.
            for (const type of ["focus", "pointerdown", "keydown"]) {
                addEventListener(type, () => this.#others?.size && this.#lookAgain());
            }
            return started;
        });
    }

    /** @param {string} name */
    claim(name) {
        if (this.#mine.has(name) || (this.#others?.has(name) ?? true)) {
            return false;
        }
        let release = () => {};
        const held = new Promise((resolve) => (release = () => resolve(undefined)));
        /** @type {Promise<void>} */
        const granted = new Promise((resolve) => {
            if (this.#enforced) {
                navigator.locks.request(prefix + name, () => (resolve(), held));
            }
        });
        this.#mine.set(name, { granted, release });
        return true;
    }

    /** @param {string} name */
    release(name) {
        this.#mine.get(name)?.release();
        this.#mine.delete(name);
    }

    /** So that the page that follows a reload finds its save free. */
    releaseAll() {
        [...this.#mine.keys()].forEach((name) => this.release(name));
        this.#others = undefined;
    }

    /**
     * Whether this tab has claimed an entry: "current" covers "current.cube2048".
     * @param {string} entry
     */
    isMine(entry) {
        return this.#mine.has(entry.split(".")[0]);
    }

    /**
     * Whether no other tab can have claimed an entry.
     * @param {string} entry
     */
    isUncontested(entry) {
        return this.isMine(entry) || this.#others?.has(entry.split(".")[0]) === false;
    }

    async #heldElsewhere() {
        const { held = [] } = await navigator.locks.query();
        const names = held.flatMap(({ name }) =>
            name?.startsWith(prefix) ? [name.slice(prefix.length)] : [],
        );
        return new Set(names.filter((name) => !this.#mine.has(name)));
    }

    async #lookAgain() {
        const look = ++this.#looks;
        const others = await navigator.locks.request(gate, () => this.#heldElsewhere());
        if (look === this.#looks) {
            const hasShrunk = others.size < (this.#others?.size ?? 0);
            this.#others = others;
            if (hasShrunk) {
                this.onReleased();
            }
        }
    }
}
