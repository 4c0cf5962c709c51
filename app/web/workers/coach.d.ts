// The module that Emscripten writes from ../coach_main.cpp.
export default function createModule(): Promise<{
    answer(question: Uint8Array, report: (percent: number) => void): Uint8Array | string;
}>;
