import { linkTo } from "./site.js";

/** A flat board on which the four arrows, in turn, keep making moves. */
export const flatGame = linkTo("cube2048: 1\nboard: flat 6\nseed: 5\n");
export const arrows = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];

/** A cube with two 2s at the ends of the front face's middle row, and no new tiles. */
export const pairInFront = linkTo(
    `cube2048: 1\nspawn: none\nstart: ${". ".repeat(21)}2 . 2 ${". ".repeat(30)}\n`,
);

/**
 * The standard cube with no new tiles.
 * @param {Record<number, string>} cells
 */
export const setPosition = (cells) =>
    `cube2048: 1\nspawn: none\nstart: ${Array.from({ length: 54 }, (_, i) => cells[i] ?? ".").join(" ")}\n`;

/** A Scramble of a few moves. */
export const shortScramble = "cube2048: 1\nseed: 3\nscramble: 3\nopening: 2\n";
