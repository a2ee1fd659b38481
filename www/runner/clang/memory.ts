// Where a program's large arrays go, and whether there is room for them.

import type { Lack, Risk } from "../../generated/core";
import { LIMITS } from "../limits";
import type { Platform } from "../sandbox/protocol";
import type { Definition } from "./ir";
import { type Sizes, splitOutside } from "./sizes";
import type { Global } from "./statics";
import type { Token } from "./tokens";

interface Variable {
  name: string;
  bytes: number;
}

export const MEGABYTE = 1 << 20;
export const STACK_BYTES = 8 * MEGABYTE;
/** For a build that is run hundreds of times, each time in new memory. */
export const BARE_STACK_BYTES = MEGABYTE;
/** Left for the library and the heap. */
const FREE_BYTES = 4 * MEGABYTE;
export const MOST_BYTES = LIMITS.memoryMegabytes * MEGABYTE;

const total = (variables: Variable[]): number =>
  variables.reduce((sum, { bytes }) => sum + bytes, 0);
const largest = (variables: Variable[]): Variable | undefined =>
  [...variables].sort((one, other) => other.bytes - one.bytes)[0];

function localsOf({ body }: Definition, sizes: Sizes): Variable[] {
  return body.flatMap((text) => {
    const [, name = "", rest] = /^\s+%(\S+) = alloca (.*)/.exec(text) ?? [];
    return rest ? { name, bytes: sizes.of(splitOutside(rest, ",")[0] ?? "").bytes } : [];
  });
}

/** A static variable's name is the last part of its symbol. */
const nameOf = (symbol: string): string =>
  /^@_Z.*?\d+([A-Za-z_]\w*?)E?$/.exec(symbol.replace(/^@_ZZ.*E(?=\d)/, "@_Z"))?.[1] ??
  symbol.replace(/^@(\w+\.)?/, "");

export function planMemory(
  definitions: Definition[],
  globals: Global[],
  sizes: Sizes,
  tokens: Token[],
  platform: Platform,
  stackBytes: number,
): { stack: number; risks: Risk[]; lack?: Lack; largest?: number } {
  const lineOf = (name: string): number | undefined =>
    tokens.find(({ text }) => text === name)?.line;
  const frames = definitions.map((definition) => localsOf(definition, sizes));
  const stack = stackBytes + Math.floor(total(frames.flat()) / MEGABYTE) * MEGABYTE;
  const statics = globals.map(({ symbol, bytes }) => ({ name: nameOf(symbol), bytes }));
  if (stack + total(statics) + FREE_BYTES > MOST_BYTES) {
    const { name = "", bytes = 0 } = largest([...statics, ...frames.flat()]) ?? {};
    const megabytes = Math.round(bytes / MEGABYTE);
    return { stack, risks: [], lack: { name: `${name} (${megabytes} MB)`, line: lineOf(name) } };
  }
  const judgesStack = platform === "old-windows" ? MEGABYTE : STACK_BYTES;
  const risks = frames
    .filter((frame) => total(frame) >= judgesStack)
    .map((frame): Risk => {
      const { name = "" } = largest(frame) ?? {};
      return { kind: "large-local", line: lineOf(name), name };
    });
  const { name = "", bytes = 0 } = largest(statics) ?? {};
  return { stack, risks, largest: bytes >= STACK_BYTES ? lineOf(name) : undefined };
}
