import { element } from "./dom.js";

/** @import { Screen } from "./types.js" */

/** @type {Screen} */
export const outOfSight = {
    width: 0,
    height: 0,
    scale: 1,
    left: 0,
    top: 0,
    right: 0,
    bottom: 0,
    touch: false,
};

const coarsePointer = matchMedia("(pointer: coarse)");

/** The canvas's size in real pixels, and the edges that a notch or a keyboard covers. */
export class Canvas {
    element = element("game", HTMLCanvasElement);
    /** @type {Screen | undefined} */
    #screen;

    /** Null if the browser has no WebGL 2. */
    gl = this.element.getContext("webgl2", {
        alpha: false,
        antialias: false,
        depth: false,
        powerPreference: "low-power",
    });

    /** @param {() => void} changed */
    watch(changed) {
        const remeasure = () => {
            this.#screen = undefined;
            changed();
        };
        const observer = new ResizeObserver(remeasure);
        observer.observe(this.element);
        observer.observe(element("safe-area", HTMLElement));
        visualViewport?.addEventListener("resize", remeasure);
        coarsePointer.addEventListener("change", remeasure);
        // Another monitor may change the ratio and nothing else.
        const watchRatio = () =>
            matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
                "change",
                () => (watchRatio(), remeasure()),
                { once: true },
            );
        watchRatio();
    }

    get screen() {
        return (this.#screen ??= this.#measure());
    }

    /** Call it just before drawing, since a new size clears the picture. */
    fit() {
        const { width, height } = this.screen;
        if (this.element.width !== width || this.element.height !== height) {
            this.element.width = width;
            this.element.height = height;
        }
    }

    /** @returns {Screen} */
    #measure() {
        const scale = devicePixelRatio;
        const whole = this.element.getBoundingClientRect();
        const safe = element("safe-area", HTMLElement).getBoundingClientRect();
        const aboveKeyboard = visualViewport?.scale === 1 ? visualViewport.height : Infinity;
        const pixels = (/** @type {number} */ length) => Math.max(0, Math.round(length * scale));
        return {
            width: pixels(whole.width),
            height: pixels(whole.height),
            scale,
            left: pixels(safe.left),
            top: pixels(safe.top),
            right: pixels(whole.right - safe.right),
            bottom: pixels(whole.bottom - Math.min(safe.bottom, aboveKeyboard)),
            touch: coarsePointer.matches,
        };
    }
}
