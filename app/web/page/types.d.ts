// What passes between the page and WebGame in ../web_game.cpp.

export interface Game {
    update(seconds: number, screen: Screen): boolean;
    draw(): void;
    nextDeadline(): number;
    restoreGraphics(): void;
    saveNow(): void;
    warnOfFullStorage(): void;
    followSystem(): void;
    skyColour(): number;
    canGoBack(): boolean;
    goBack(): void;
    followAddress(fragment: string): void;
    openText(text: string): void;
    inspect(): string;

    openSound(): void;
    serveSound(audible: boolean): number;

    resolve(ticket: number, answer: unknown): void;
    reject(ticket: number, cause: string): void;
    report(ticket: number, percent: number): void;

    input(): Input;
}

/** PageInput in ../page_input.hpp. Positions are in the canvas's pixels, and times in seconds. */
export interface Input {
    /** Returns whether the game has a use for the key. */
    key(code: string, press: "down" | "repeat" | "up", modifiers: Modifiers): boolean;
    legend(code: string, legend: string): void;
    character(codePoint: number): void;
    pointer(x: number, y: number, time: number): void;
    button(right: boolean, down: boolean, time: number): void;
    wheel(steps: number): void;
    touch(id: number, phase: TouchPhase, x: number, y: number, time: number): void;
    /** Returns whether that pressed or released anything. */
    gamepads(pads: Gamepad[], time: number): boolean;
    blur(): void;
    file(name: string): void;
}

export type TouchPhase = "down" | "move" | "up" | "cancel";

export interface Modifiers {
    control: boolean;
    shift: boolean;
    alt: boolean;
}

/** In the canvas's pixels. One with no size is out of sight. */
export interface Screen {
    width: number;
    height: number;
    scale: number;
    left: number;
    top: number;
    right: number;
    bottom: number;
    touch: boolean;
}

/** What a slow service gets before its own arguments. */
export interface Job {
    signal: AbortSignal;
    report(percent: number): void;
}

export type Service = (job: Job, ...args: never[]) => Promise<unknown>;
