/**
 * An element of index.html.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) {
        throw new Error(`the page has no #${id}`);
    }
    return found;
}

/**
 * Shows one of index.html's plain messages in place of the game, or with no id, the game.
 * @param {"no-webgl" | "failed"} [id]
 */
export function showMessage(id) {
    for (const message of document.querySelectorAll("section")) {
        message.hidden = message.id !== id;
    }
    element("play", HTMLElement).hidden = id !== undefined;
}
