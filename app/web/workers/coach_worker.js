// For each question, posts its progress as numbers, then the answer's bytes or a failure's text.
import createModule from "./coach.js";

/** Filled in by make_site.py. The file is large, and only the flat 4×4 board needs it. */
const weightsAddress = "../@WEIGHTS@";
/** On a slow connection the coach answers without its weights, while they are still coming. */
const patienceMilliseconds = 5000;

const loading = createModule();
/** @type {Promise<unknown> | undefined} */
let fetching;

async function fetchWeights() {
    const answer = await fetch(weightsAddress);
    if (answer.ok && !(await loading).supplyWeights(await answer.arrayBuffer())) {
        // The service worker has kept the damaged copy.
        await caches.delete("cube2048 weights");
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
