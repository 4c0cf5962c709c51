// For each question, posts its progress as numbers, then the answer's bytes or a failure's text.
import createModule from "./coach.js";

/** Filled in by make_site.py. The file is large, and only the flat 4×4 board needs it. */
const weightsAddress = "../@WEIGHTS@";
const weightsCache = "cube2048 weights";
/** On a slow connection the coach answers without its weights, while they are still coming. */
const patienceMilliseconds = 5000;

const loading = createModule();
/** @type {Promise<unknown> | undefined} */
let fetching;

/** Keeps the file itself, since on a first visit this worker is older than the service worker. */
async function fetchWeights() {
    const kept = await globalThis.caches?.match(weightsAddress).catch(() => undefined);
    const file = await (kept ?? (await fetch(weightsAddress))).arrayBuffer();
    const sound = (await loading).supplyWeights(file);
    if (!kept || !sound) {
        await caches.delete(weightsCache);
    }
    if (!kept && sound) {
        await (await caches.open(weightsCache)).put(weightsAddress, new Response(file));
    }
}

/** A failure is tried again at the next question. */
function awaitWeights() {
    fetching ??= Promise.race([
        fetchWeights()
            .catch(() => {})
            .finally(() => (fetching = undefined)),
        new Promise((resolve) => setTimeout(resolve, patienceMilliseconds)),
    ]);
    return fetching;
}

onmessage = async ({ data }) => {
    try {
        const coach = await loading;
        if (coach.lacksWeights(data)) {
            await awaitWeights();
        }
        postMessage(coach.answer(data, (percent) => postMessage(Math.round(percent))));
    } catch (error) {
        postMessage(String(error));
    }
};
