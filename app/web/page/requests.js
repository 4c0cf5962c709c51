/** @import { Game, Service } from "./types.js" */

/** Runs the slow services that `Page::request` asks for, and hands their answers to the game. */
export class Requests {
    #services;
    #game;
    /** @type {Map<number, AbortController>} */
    #running = new Map();

    /**
     * @param {Record<string, Service>} services
     * @param {() => Game} game The game may ask while it is still being made.
     */
    constructor(services, game) {
        this.#services = services;
        this.#game = game;
    }

    /**
     * @param {number} ticket
     * @param {string} service
     * @param {never[]} args
     */
    start(ticket, service, ...args) {
        const controller = new AbortController();
        this.#running.set(ticket, controller);
        const job = {
            signal: controller.signal,
            report: (/** @type {number} */ percent) => this.#game().report(ticket, percent),
        };
        const answering = this.#services[service](job, ...args);
        answering
            .finally(() => this.#running.delete(ticket))
            .then(
                (answer) => this.#game().resolve(ticket, answer),
                (error) => this.#game().reject(ticket, String(error?.message ?? error)),
            );
    }

    /** @param {number} ticket */
    abort(ticket) {
        this.#running.get(ticket)?.abort();
    }
}
