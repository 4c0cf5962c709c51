/** @import { Job } from "./types.js" */

/** The clipboard and the share sheet. A refusal is an answer of `undefined` or false. */
export class Clipboard {
    /** @type {((text: string) => void) | undefined} */
    #reader;

    /** @param {(text: string) => void} unasked Takes a paste from the browser's own menu. */
    constructor(unasked) {
        addEventListener("paste", (event) => {
            event.preventDefault();
            (this.#reader ?? unasked)(event.clipboardData?.getData("text") ?? "");
            this.#reader = undefined;
        });
    }

    /**
     * After Ctrl+V the text comes by itself. Otherwise the browser must be asked, and may ask too.
     * @returns {Promise<string | undefined>}
     */
    read = () =>
        new Promise((resolve) => {
            this.#reader = resolve;
            setTimeout(() => {
                if (this.#reader === resolve) {
                    this.#reader = undefined;
                    resolve(navigator.clipboard?.readText().catch(() => undefined));
                }
            });
        });

    /**
     * @param {Job} _job
     * @param {string} text
     */
    write = async (_job, text) => {
        try {
            await navigator.clipboard.writeText(text);
            return true;
        } catch {
            return false;
        }
    };

    /**
     * @param {Job} job
     * @param {string} text
     * @returns {Promise<"sent" | "copied" | "cancelled" | undefined>}
     */
    share = async (job, text) => {
        // With a mouse, people expect a copy and not a sheet.
        if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
            try {
                await navigator.share({ text });
                return "sent";
            } catch (error) {
                if (error instanceof DOMException && error.name === "AbortError") {
                    return "cancelled";
                }
            }
        }
        return (await this.write(job, text)) ? "copied" : undefined;
    };
}
