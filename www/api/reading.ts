// Text and files, through the core's one reader.

import type { Maze, Note, PackedCases, ReadBoard } from "../generated/core";
import { chore } from "./chores";
import { asError } from "./error";
import type { Input } from "./jobs";
import { MOST_TEXT_BYTES } from "./limits";

const HEAD = 6;

/** The mazes of a text. Each is unpacked on demand, as there may be millions. */
export class Cases {
  readonly length: number;
  readonly notes: readonly Note[];
  /** The text had no header, so its maze's `steps` means nothing. */
  readonly bare: boolean;
  readonly #packed: PackedCases;

  constructor(packed: PackedCases) {
    this.#packed = packed;
    this.length = packed.heads.length / HEAD;
    this.notes = packed.notes;
    this.bare = packed.bare;
  }

  at(index: number): Maze {
    const head = this.#packed.heads.subarray(HEAD * index);
    const [rows = 0, cols = 0, steps = 0, start = 0, door = 0, offset = 0] = head;
    const walls = this.#packed.walls.slice(offset, offset + rows * cols);
    return { rows, cols, steps, start, door, walls };
  }
}

/** Refuses before anything is copied. */
export function checkLength(length: number): void {
  if (length <= MOST_TEXT_BYTES) return;
  const message = "the text is too large: the limit is 64 MiB";
  throw asError({ kind: "limit", message, fault: { code: "text-too-large" } });
}

export async function readCases(
  text: string,
  form: Input<"readMazes">[1],
  signal?: AbortSignal,
): Promise<Cases> {
  checkLength(text.length);
  return new Cases(await chore({ name: "readMazes", input: [text, form] }, text.length, signal));
}

export async function readBoard(text: string, signal?: AbortSignal): Promise<ReadBoard> {
  checkLength(text.length);
  return chore({ name: "readBoard", input: [text] }, text.length, signal);
}

export async function readFile(file: Blob, signal?: AbortSignal): Promise<string> {
  checkLength(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return chore({ name: "decodeFile", input: [bytes] }, bytes.length, signal);
}
