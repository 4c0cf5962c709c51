import { element } from "./dom.js";

/** @import { Job } from "./types.js" */

/** Files that the player drops or chooses. The game learns a name, and asks for the bytes. */
export class Files {
    /** @type {Map<string, File>} */
    #offered = new Map();

    /** @param {(name: string) => void} arrived */
    constructor(arrived) {
        const offer = (/** @type {FileList | null | undefined} */ files) => {
            for (const file of files ?? []) {
                this.#offered.set(file.name, file);
                arrived(file.name);
            }
        };
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            offer(event.dataTransfer?.files);
        });
        const chooser = element("chooser", HTMLInputElement);
        chooser.addEventListener("change", () => {
            offer(chooser.files);
            // Or choosing the same file again would not be a change.
            chooser.value = "";
        });
    }

    /**
     * @param {Job} _job
     * @param {string} name
     * @param {number} limit
     * @returns {Promise<ArrayBuffer | null | undefined>} Null if too large, nothing if unreadable.
     */
    read = async (_job, name, limit) => {
        const file = this.#offered.get(name);
        return file && file.size > limit ? null : file?.arrayBuffer().catch(() => undefined);
    };
}
