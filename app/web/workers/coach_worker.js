// For each question, posts its progress as numbers, then the answer's bytes or a failure's text.
import createModule from "./coach.js";

const loading = createModule();

onmessage = async ({ data }) => {
    try {
        postMessage((await loading).answer(data, (percent) => postMessage(Math.round(percent))));
    } catch (error) {
        postMessage(String(error));
    }
};
