// The benchmark's instruments. They go into each page before its own scripts.

class Probe {
    /** Milliseconds of each frame that drew, with the input handled since the last. */
    work = /** @type {number[]} */ ([]);
    /** Milliseconds from a key to the coach's answer. */
    hints = /** @type {number[]} */ ([]);
    /** Whether the first frame after each key or swipe differed from the one before. */
    responses = /** @type {boolean[]} */ ([]);
    #questions = /** @type {Uint8Array[]} */ ([]);
    /** @type {WebGL2RenderingContext | undefined} */
    #gl;
    #drew = false;
    #afterDrawing = () => {};

    /** Milliseconds from the navigation until the first picture's pixels exist. */
    firstFrame = new Promise((resolve) => {
        const { drawElements } = WebGL2RenderingContext.prototype;
        const noteDraw = (/** @type {WebGL2RenderingContext} */ gl) => {
            if (!this.#gl) {
                queueMicrotask(() => (this.#pixels(1, 1), resolve(performance.now())));
            }
            this.#gl = gl;
            this.#drew = true;
        };
        WebGL2RenderingContext.prototype.drawElements = function (
            /** @type {[number, number, number, number]} */ ...args
        ) {
            noteDraw(this);
            drawElements.apply(this, args);
        };
    });

    constructor() {
        this.#timeFrames();
        this.#timeHints();
    }

    /** Every call is still made, but the software renderer no longer takes the page's processor. */
    stopShading() {
        this.#gl?.enable(this.#gl.RASTERIZER_DISCARD);
    }

    watchResponses() {
        let picture = 0;
        this.#afterDrawing = () => {
            const words = new Int32Array(this.#pixels().buffer);
            picture = words.reduce((hash, word) => (Math.imul(hash, 31) + word) | 0);
        };
        for (const type of ["keydown", "pointerup"]) {
            addEventListener(type, () => {
                const before = picture;
                requestAnimationFrame(() => this.responses.push(picture !== before));
            });
        }
    }

    /** @param {string} coachModule */
    async askAgain(coachModule) {
        let memory = new WebAssembly.Memory({ initial: 0 });
        const { instantiateStreaming } = WebAssembly;
        WebAssembly.instantiateStreaming = async (...args) => {
            const made = await instantiateStreaming(...args);
            const exported = Object.values(made.instance.exports);
            memory = exported.find((each) => each instanceof WebAssembly.Memory) ?? memory;
            return made;
        };
        const coach = await (await import(new URL(coachModule, location.href).href)).default();
        const times = [];
        for (const question of this.#questions) {
            await new Promise((resolve) => setTimeout(resolve, 50));
            const start = performance.now();
            coach.answer(question, () => {});
            times.push(performance.now() - start);
        }
        return { times, memory: memory.buffer.byteLength };
    }

    #pixels(
        width = this.#gl?.drawingBufferWidth ?? 0,
        height = this.#gl?.drawingBufferHeight ?? 0,
    ) {
        const pixels = new Uint8Array(4 * width * height);
        this.#gl?.readPixels(0, 0, width, height, this.#gl.RGBA, this.#gl.UNSIGNED_BYTE, pixels);
        return pixels;
    }

    #timeFrames() {
        let handling = 0;
        let keyCame = 0;
        for (const type of ["keydown", "keyup"]) {
            addEventListener(type, () => (keyCame = performance.now()), { capture: true });
        }
        // Once the game has its listeners, these come after them.
        this.firstFrame.then(() =>
            ["keydown", "keyup"].forEach((type) =>
                addEventListener(type, () => (handling += performance.now() - keyCame)),
            ),
        );
        const ask = requestAnimationFrame;
        globalThis.requestAnimationFrame = (frame) =>
            ask((time) => {
                const start = performance.now();
                this.#drew = false;
                frame(time);
                if (this.#drew) {
                    this.work.push(performance.now() - start + handling);
                    handling = 0;
                    this.#afterDrawing();
                }
            });
    }

    #timeHints() {
        let keyCame = 0;
        addEventListener("keydown", (event) => (keyCame = event.timeStamp), { capture: true });
        const noteQuestion = (/** @type {Worker} */ worker, /** @type {Uint8Array} */ question) => {
            // The first byte is a wire::Question, and these are BestMoves and ExactHint.
            if (question[0] === 1 || question[0] === 5) {
                this.#questions.push(question.slice());
                const answered = (/** @type {MessageEvent} */ { data }) => {
                    if (typeof data !== "number") {
                        this.hints.push(performance.now() - keyCame);
                        worker.removeEventListener("message", answered);
                    }
                };
                worker.addEventListener("message", answered);
            }
        };
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (/** @type {Uint8Array} */ question) {
            noteQuestion(this, question);
            postMessage.call(this, question);
        };
    }
}

Object.assign(globalThis, { probe: new Probe() });
