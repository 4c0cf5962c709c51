/** Draws the characters that the game's fonts lack, with whatever fonts the browser has. */
export class Glyphs {
    /** @type {CanvasRenderingContext2D | null | undefined} */
    #context;

    /**
     * @param {number} codePoint
     * @param {number} em
     * @param {boolean} bold
     * @param {number} oversampling
     * @param {string} language It decides between the Chinese and Japanese shapes of a character.
     * @returns As `Glyph` in app/language/glyph.hpp, or nothing.
     */
    draw(codePoint, em, bold, oversampling, language) {
        const context = (this.#context ??= document
            .createElement("canvas")
            .getContext("2d", { willReadFrequently: true }));
        if (!context) {
            return undefined;
        }
        const character = String.fromCodePoint(codePoint);
        const font = `${bold ? "bold " : ""}${em}px sans-serif`;
        context.canvas.lang = language;
        context.font = font;
        const box = context.measureText(character);
        const left = Math.floor(-box.actualBoundingBoxLeft) - 1;
        const top = Math.floor(-box.actualBoundingBoxAscent) - 1;
        const columns =
            Math.max(Math.ceil(box.actualBoundingBoxRight) + 1 - left, 1) * oversampling;
        const rows = Math.max(Math.ceil(box.actualBoundingBoxDescent) + 1 - top, 1);

        // A new size clears the canvas, and its settings with it.
        Object.assign(context.canvas, { width: columns, height: rows });
        Object.assign(context, { font, fillStyle: "white" });
        context.scale(oversampling, 1);
        context.fillText(character, -left, -top);
        const pixels = context.getImageData(0, 0, columns, rows).data;
        const coloured = pixels.some(
            (value, at) => value < 200 && at % 4 < 3 && pixels[at | 3] > 128,
        );
        if (!coloured) {
            // A clear pixel comes back black, which filtering would mix into the edges.
            pixels.forEach((value, at) => (pixels[at] = at % 4 < 3 ? 255 : value));
        }
        return { advance: box.width, left, top, columns, rows, pixels, coloured };
    }
}
