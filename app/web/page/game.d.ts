// The module that Emscripten writes.
import type { Game } from "./types.js";

export default function createModule(): Promise<{
    WebGame: new (page: object, link: string, lastGame: string) => Game;
    languageAtStart(page: object): string;
}>;
