/** Strings by name, in IndexedDB: roomy, but it answers late. */
export class Archive {
    static #store = "entries";
    #database;

    /** @param {IDBDatabase} database */
    constructor(database) {
        this.#database = database;
    }

    /** Rejects where the browser forbids it. */
    static async open() {
        const request = indexedDB.open("cube2048", 1);
        request.onupgradeneeded = () => request.result.createObjectStore(Archive.#store);
        return new Archive(await resultOf(request));
    }

    /** @returns {Promise<Map<string, string>>} */
    async readAll() {
        const store = this.#database.transaction(Archive.#store).objectStore(Archive.#store);
        const [names, texts] = await Promise.all([
            resultOf(store.getAllKeys()),
            resultOf(store.getAll()),
        ]);
        return new Map(names.map((name, at) => [String(name), texts[at]]));
    }

    /**
     * Makes all the changes or none, and resolves once they are on the disk.
     * @param {Map<string, string | undefined>} changes An entry with no text is removed.
     * @returns {Promise<void>}
     */
    write(changes) {
        return new Promise((resolve, reject) => {
            const transaction = this.#database.transaction(Archive.#store, "readwrite", {
                durability: "strict",
            });
            transaction.oncomplete = () => resolve();
            transaction.onabort = () => reject(transaction.error);
            const store = transaction.objectStore(Archive.#store);
            for (const [name, text] of changes) {
                if (text === undefined) {
                    store.delete(name);
                } else {
                    store.put(text, name);
                }
            }
            transaction.commit();
        });
    }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}
