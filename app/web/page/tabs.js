/** @import { Claims } from "./claims.js" */

const key = "cube2048.game";
/** Another tab writes with every move, and a list need not follow each. */
const quietMilliseconds = 400;

/** Which game this tab has. Unlike its claim, that outlasts a reload. */
export const ownGame = {
    recall() {
        try {
            return sessionStorage.getItem(key) ?? "";
        } catch {
            return "";
        }
    },
    /** @param {string} id */
    remember(id) {
        try {
            sessionStorage.setItem(key, id);
        } catch {
            // A browser that keeps nothing has no other tab's game to show either.
        }
    },
};

/**
 * Keeps the lists on screen in step with the other tabs.
 * @param {Claims} claims
 * @param {() => void} refresh
 */
export function followOtherTabs(claims, refresh) {
    let timer = 0;
    const soon = () => {
        clearTimeout(timer);
        timer = setTimeout(refresh, quietMilliseconds);
    };
    addEventListener("storage", soon);
    claims.onReleased = soon;
}
