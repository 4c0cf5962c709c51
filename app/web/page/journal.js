/**
 * The newest change to each entry, in localStorage: small, but written at once and seen by every
 * tab. A change is one of these strings, and applying it twice is the same as applying it once:
 *
 *     =TEXT          the whole entry
 *     +LENGTH:TEXT   the first LENGTH characters of the archived entry, then TEXT
 *     -              the entry is removed
 */

const prefix = "cube2048/";

export const removal = "-";

/**
 * @param {string | undefined} change
 * @param {string | undefined} archived
 * @returns {string | undefined} The entry, if there is one.
 */
export function applied(change, archived) {
    if (change === undefined) {
        return archived;
    }
    if (change.startsWith("+")) {
        const colon = change.indexOf(":");
        return (archived ?? "").slice(0, Number(change.slice(1, colon))) + change.slice(colon + 1);
    }
    return change === removal ? undefined : change.slice(1);
}

/** Throws where the browser forbids localStorage, and `set` also when that is full. */
export class Journal {
    #storage = localStorage;

    /**
     * The entry that a `storage` event is about, if it is one of ours.
     * @param {string | null} key
     */
    static nameOf(key) {
        return key?.startsWith(prefix) ? key.slice(prefix.length) : undefined;
    }

    names() {
        return Object.keys(this.#storage).flatMap((key) => Journal.nameOf(key) ?? []);
    }

    /** @param {string} name */
    get(name) {
        return this.#storage.getItem(prefix + name) ?? undefined;
    }

    /**
     * @param {string} name
     * @param {string} change
     */
    set(name, change) {
        this.#storage.setItem(prefix + name, change);
    }

    /** @param {string} name */
    forget(name) {
        this.#storage.removeItem(prefix + name);
    }
}
