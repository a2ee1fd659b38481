// Checks what callers pass. wasm would silently turn -1, 1.5 and "8" into numbers.

import type { Maze, TourRequest } from "../generated/core";
import type { Options } from "./contract";
import { GridwalkError } from "./error";
import { MOST_STEPS } from "./limits";
import { readCases } from "./reading";

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function refuse(name: string, wanted: string, value: unknown): never {
  throw new GridwalkError("input", `${name} must be ${wanted}, not ${describe(value)}`);
}

export function checkKeys<Key extends string>(
  value: unknown,
  name: string,
  keys: readonly Key[],
): Partial<Record<Key, unknown>> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse(name, "an object", value);
  }
  const stranger = Object.keys(value).find((key) => !keys.includes(key as Key));
  if (stranger !== undefined) {
    const known = keys.join(", ");
    throw new GridwalkError("input", `unknown key ${describe(stranger)} in ${name}: use ${known}`);
  }
  return value;
}

/** Past 32 bits it saturates, so that the core refuses it with the limit that applies. */
function checkWhole(value: unknown, name: string): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < 0) {
    refuse(name, "a whole number, 0 or more", value);
  }
  return Math.min(value, MOST_STEPS);
}

export function checkText(value: unknown, name: string): string {
  return typeof value === "string" ? value : refuse(name, "a string", value);
}

export function checkSignal(signal: unknown): AbortSignal | undefined {
  if (signal === undefined) return undefined;
  // Not `instanceof`: the signal may come from another frame.
  const isSignal = typeof (signal as AbortSignal | null)?.throwIfAborted === "function";
  if (!isSignal) refuse("signal", "an AbortSignal", signal);
  (signal as AbortSignal).throwIfAborted();
  return signal as AbortSignal;
}

export function checkOptions(options: unknown = {}): Options {
  const { timeLimitMs, signal } = checkKeys(options, "the options", ["timeLimitMs", "signal"]);
  if (timeLimitMs !== undefined && !(typeof timeLimitMs === "number" && timeLimitMs >= 0)) {
    refuse("timeLimitMs", "a number, 0 or more", timeLimitMs);
  }
  return { timeLimitMs, signal: checkSignal(signal) };
}

export async function mazeFrom(puzzle: unknown, signal?: AbortSignal): Promise<Maze> {
  const given = checkKeys(puzzle, "the puzzle", ["maze", "steps"]);
  const steps = checkWhole(given.steps, "steps");
  if (steps !== given.steps) throw new GridwalkError("limit", `steps is at most ${MOST_STEPS}`);
  const text = Array.isArray(given.maze)
    ? Array.from(given.maze, (row, index) => checkText(row, `maze[${index}]`)).join("\n")
    : checkText(given.maze, "maze");
  return { ...(await readCases(text, "one", signal)).at(0), steps };
}

function checkSquares(squares: readonly unknown[], name: string): Uint32Array {
  const numbers = new Uint32Array(2 * squares.length);
  for (const [index, square] of squares.entries()) {
    if (!Array.isArray(square) || square.length !== 2) refuse(name, "[row, column]", square);
    numbers[2 * index] = checkWhole(square[0], `the row of ${name}`);
    numbers[2 * index + 1] = checkWhole(square[1], `the column of ${name}`);
  }
  return numbers;
}

export function tourFrom(puzzle: unknown): TourRequest {
  const keys = ["rows", "cols", "start", "end", "closed", "holes"] as const;
  const {
    rows,
    cols,
    start,
    end,
    closed = false,
    holes = [],
  } = checkKeys(puzzle, "the puzzle", keys);
  return {
    rows: checkWhole(rows, "rows"),
    cols: checkWhole(cols, "cols"),
    closed: typeof closed === "boolean" ? closed : refuse("closed", "true or false", closed),
    first: checkSquares(start === undefined ? [] : [start], "start"),
    last: checkSquares(end === undefined ? [] : [end], "end"),
    holes: checkSquares(
      Array.isArray(holes) ? holes : refuse("holes", "an array", holes),
      "a hole",
    ),
  };
}
