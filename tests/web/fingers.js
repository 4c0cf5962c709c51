import assert from "node:assert/strict";

/** @import { Player, Point, Vector, View } from "./player.js" */

/** @type {Record<string, Vector>} */
const slides = { left: [-1, 0, 0], right: [1, 0, 0], up: [0, 1, 0], down: [0, -1, 0] };
/** The axis of each letter's clockwise turn, and how far along it the layer is, on a 3×3 cube. */
const rotations = /** @type {Record<string, [Vector, number?]>} */ ({
    x: [[1, 0, 0]],
    R: [[1, 0, 0], 1],
    L: [[-1, 0, 0], 1],
    M: [[-1, 0, 0], 0],
    y: [[0, 1, 0]],
    U: [[0, 1, 0], 1],
    D: [[0, -1, 0], 1],
    E: [[0, -1, 0], 0],
    z: [[0, 0, 1]],
    F: [[0, 0, 1], 1],
    B: [[0, 0, -1], 1],
    S: [[0, 0, 1], 0],
});

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vector, b: Vector) => Vector} */
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];
/** @type {(weights: number[], vectors: Vector[]) => Vector} */
const blend = (weights, vectors) =>
    /** @type {Vector} */ (
        [0, 1, 2].map((k) => vectors.reduce((sum, vector, at) => sum + weights[at] * vector[k], 0))
    );

/**
 * The drag that twists a layer clockwise, in the player's present hold.
 * @param {View} view
 * @param {Vector} axis
 * @param {number} layer
 * @returns {[Point, Point]}
 */
export function twistDrag({ faces }, axis, layer) {
    const face = dot(axis, faces.F.normal) === 0 ? faces.F : faces.U;
    const way = cross(face.normal, axis);
    const [from, to] = [-1, 1].map((step) => {
        const spot = blend([layer, step], [axis, way]);
        return face.cells[3 * (dot(spot, face.down) + 1) + dot(spot, face.right) + 1];
    });
    return [from, to];
}

/**
 * The swipe on the net that slides a face.
 * @param {View} view
 * @param {Vector} normal
 * @param {Vector} way
 * @returns {[Point, Point]}
 */
export function netSwipe({ faces }, normal, way) {
    const face = Object.values(faces).find((each) => dot(each.normal, normal) === 1);
    assert(face);
    const [x, y] = face.net;
    return [face.net, [x + 40 * dot(way, face.right), y + 40 * dot(way, face.down)]];
}

/**
 * Plays a game's tokens from its start, with one gesture for each move and none for a turn.
 * @param {Player} player
 * @param {string[]} tokens
 */
export async function playByTouch(player, tokens) {
    /** Where the cube's own axes point in the hold that the tokens mean. @type {Vector[]} */
    let meant = [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
    ];
    let view = await player.rest();
    for (const token of tokens) {
        const seen = (/** @type {Vector} */ vector) =>
            blend(
                meant.map((own) => dot(own, vector)),
                view.hold,
            );
        const moves = view.state.moves;
        if (token in slides) {
            view = await player.swipe(...netSwipe(view, seen([0, 0, 1]), seen(slides[token])));
        } else {
            const sign = token.endsWith("'") ? -1 : 1;
            const [letterAxis, layer] = rotations[token[0]];
            const axis = blend([sign], [letterAxis]);
            if (layer === undefined) {
                meant = meant.map((own) => blend([dot(own, axis), 1], [axis, cross(own, axis)]));
                continue;
            }
            view = await player.swipe(...twistDrag(view, seen(axis), sign * layer));
        }
        assert.equal(view.state.moves, moves + 1, `the gesture for ${token} made no move`);
    }
    return view;
}
