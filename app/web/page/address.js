/** @import { Game } from "./types.js" */

/**
 * Takes a link out of the address, so that a reload goes on with the game and does not start the
 * link again. Gives "" if there is none.
 */
export function takeLink() {
    const link = location.hash;
    if (link !== "") {
        history.replaceState(null, "", location.pathname + location.search);
    }
    return link;
}

/** Keeps one extra entry in the history while a panel is open, for Back to use up. */
export class BackButton {
    #game;
    /** This page has itself gone back, and the browser has yet to say so. */
    #leaving = false;

    /**
     * @param {Game} game
     * @param {() => void} changed
     */
    constructor(game, changed) {
        this.#game = game;
        addEventListener("popstate", () => {
            const link = takeLink();
            if (link !== "") {
                game.followAddress(link);
            } else if (!this.#leaving && game.canGoBack()) {
                game.goBack();
            }
            this.#leaving = false;
            changed();
        });
    }

    /** Call it after each update. */
    follow() {
        const wanted = this.#game.canGoBack();
        if (this.#leaving || location.hash !== "" || wanted === (history.state === "panel")) {
            return;
        }
        if (wanted) {
            history.pushState("panel", "");
        } else {
            this.#leaving = true;
            history.back();
        }
    }
}
