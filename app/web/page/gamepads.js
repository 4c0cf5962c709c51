import { seconds } from "./frames.js";

/** @import { Frames } from "./frames.js" */
/** @import { Input } from "./types.js" */

const pollMilliseconds = 12;

/**
 * Gamepads send no events, so they are polled while there are any.
 * @param {Input} input
 * @param {Frames} frames
 */
export function listenToGamepads(input, frames) {
    let timer = 0;
    const poll = () => {
        const pads = navigator
            .getGamepads()
            .flatMap((pad) => (pad?.mapping === "standard" ? [pad] : []));
        if (input.gamepads(document.hasFocus() ? pads : [], seconds())) {
            frames.actNow();
        }
        clearTimeout(timer);
        if (pads.length > 0) {
            timer = setTimeout(poll, pollMilliseconds);
        }
    };
    addEventListener("gamepadconnected", poll);
}
