// Reads typed, pasted and opened text into a store.

import { withCore } from "../api/core";
import { type Cases, checkLength, readCases } from "../api/reading";
import type { Sentence } from "../generated/core";
import type { CaseFile } from "./figure-state";
import { Latest } from "./latest";
import type { Store } from "./store";

/** A longer paste or file is read without being put in the box. */
export const LONGEST_BROUGHT_IN = 10_000;

export interface Reading {
  /** The case to put on the board, 0 by default. -1 leaves the board as it is. */
  index?: number;
  /** It comes from the box itself, which must keep it exactly as it is. */
  isInBox?: boolean;
  /** Keystrokes make one undo step together, whereas a paste makes its own. */
  isTyped?: boolean;
  isFromFile?: boolean;
}

const inBox = (text: string): string | undefined =>
  text.length <= LONGEST_BROUGHT_IN ? text : undefined;

/** Only characters outside printable ASCII can come of reading a file in the wrong encoding. */
export async function encodingAdviceFor(text: string): Promise<Sentence | undefined> {
  return /[^\t\n\r -~]/.test(text) ? withCore((core) => core.encodingAdvice()) : undefined;
}

export type Decode = (file: Blob) => Promise<string>;

export async function fileText(file: Blob, decode: Decode): Promise<string> {
  await checkLength(file.size);
  return decode(file);
}

export class TextReader {
  readonly #store: Store;
  readonly #latest = new Latest();

  constructor(store: Store) {
    this.#store = store;
    store.subscribe((_state, _before, origin) => origin === "link" && this.#latest.stop());
  }

  /** Text that is refused is kept as the draft, and the last good board stays. */
  async read(text: string, reading: Reading = {}): Promise<void> {
    const store = this.#store;
    const signal = this.#latest.restart();
    if (reading.isInBox) store.setText({ draft: { text, error: store.state.draft?.error } });
    try {
      const cases = await readCases(store.puzzle.name, text, "any", signal);
      if (!signal.aborted) this.#adopt(text, cases, reading);
    } catch (error) {
      const advice = reading.isFromFile ? await encodingAdviceFor(text) : undefined;
      if (!signal.aborted) store.setText({ draft: { text, error, advice } });
    }
  }

  #adopt(text: string, cases: Cases, { index = 0, isInBox, isTyped }: Reading): void {
    const store = this.#store;
    const { spec, source, file: openFile } = store.state;
    const file = cases.length > 1 ? { text, cases } : undefined;
    // Where the box showed one case of a list, an edit to it leaves the list open.
    const wasWholeFile = source?.file !== undefined && source.text !== undefined;
    const keptFile = isInBox && !wasWholeFile ? openFile : undefined;
    store.setText({ draft: undefined, file: file ?? keptFile });
    if (index < 0) return;
    const shown = Math.min(index, cases.length - 1);
    const read = cases.at(shown);
    store.edit(
      cases.bare ? store.puzzle.completeGrid(read, spec) : read,
      isTyped ? this : undefined,
      { text: isInBox ? text : inBox(text), notes: cases.notes, file, index: shown },
    );
  }

  /** Whole judge input replaces the box's text, wherever in it the caret was. */
  async readPaste(text: string, pasted: string, reading: Reading): Promise<void> {
    const { draft, file } = this.#store.state;
    const read = this.read(text, reading);
    if (draft || file || pasted === text) return read;
    const cases = await readCases(this.#store.puzzle.name, pasted, "judge").catch(() => undefined);
    return cases?.length && !cases.bare ? this.read(pasted) : read;
  }

  /** Going through a file's cases is one undo step. */
  openCase(file: CaseFile, index: number): void {
    const { text, cases } = file;
    this.#store.edit(cases.at(index), file, { text: inBox(text), notes: cases.notes, file, index });
  }

  closeFile(): void {
    this.#store.setText({ file: undefined, source: undefined });
  }

  /** Lets the box show the board's own text again. */
  discardDraft(): void {
    this.#latest.stop();
    this.#store.setText({ draft: undefined });
  }
}
