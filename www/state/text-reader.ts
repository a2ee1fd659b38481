// Reads typed, pasted and opened text into a store.

import { withCore } from "../api/core";
import { type Cases, checkLength, readCases } from "../api/reading";
import type { Sentence, Spec } from "../generated/core";
import { type CaseFile, isSameSpec } from "./figure-state";
import { Latest } from "./latest";
import type { Store } from "./store";

/** A longer paste or file is read without being put in the box. */
export const LONGEST_BROUGHT_IN = 10_000;

export interface Reading {
  /** The case to put on the board, 0 by default. */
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

/** Whether one of `cases` has the cells of `grid`, whatever its header says. */
function holdsGrid(cases: Cases, grid: Spec): boolean {
  for (let index = 0; index < cases.length; index++)
    if (isSameSpec({ ...cases.at(index), steps: grid.steps }, grid)) return true;
  return false;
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
    if (reading.isInBox) store.setDraft({ text, error: store.state.draft?.error });
    try {
      const cases = await readCases(store.puzzle.name, text, "any", signal);
      if (!signal.aborted) this.#adopt(text, cases, reading);
    } catch (error) {
      const advice = reading.isFromFile ? await encodingAdviceFor(text) : undefined;
      if (!signal.aborted) store.setDraft({ text, error, advice });
    }
  }

  #adopt(text: string, cases: Cases, { index = 0, isInBox, isTyped }: Reading): void {
    const store = this.#store;
    const { spec, source, file: openFile } = store.state;
    const file = cases.length > 1 ? { text, cases } : undefined;
    // Where the box showed one case of a list, an edit to it leaves the list open.
    const wasWholeFile = source?.file !== undefined && source.text !== undefined;
    const keptFile = isInBox && !wasWholeFile ? openFile : undefined;
    const shown = Math.min(index, cases.length - 1);
    const read = cases.at(shown);
    store.setDraft(undefined);
    store.edit(
      cases.bare ? store.puzzle.completeGrid(read, spec) : read,
      isTyped ? this : undefined,
      {
        source: { text: isInBox ? text : inBox(text), notes: cases.notes, file, index: shown },
        file: file ?? keptFile,
      },
    );
  }

  /** Whether `pasted` is an input by itself, rather than a part of the `text` that it went into. */
  async #isWhole(pasted: string, text: string): Promise<boolean> {
    const casesOf = (text: string): Promise<Cases | undefined> =>
      readCases(this.#store.puzzle.name, text, "any").catch(() => undefined);
    const alone = await casesOf(pasted);
    if (!alone?.length) return false;
    if (!alone.bare) return true;
    const grid = alone.at(0);
    const spliced = await casesOf(text);
    // A few cells are a board too, but are meant for a row of the old one.
    if (grid.rows === 1 && (spliced || grid.start === undefined || grid.end === undefined))
      return false;
    // A grid may have been pasted under a header that was typed for it.
    return !(spliced && !spliced.bare && holdsGrid(spliced, grid));
  }

  /** A whole input replaces the box's text, wherever in it the caret was. */
  async readPaste(text: string, pasted: string, reading: Reading): Promise<void> {
    const store = this.#store;
    const signal = this.#latest.restart();
    store.setDraft({ text, error: store.state.draft?.error });
    const isWhole = pasted !== text && (await this.#isWhole(pasted, text));
    if (!signal.aborted) await (isWhole ? this.read(pasted) : this.read(text, reading));
  }

  /** Going through a file's cases is one undo step. */
  openCase(file: CaseFile, index: number): void {
    const { text, cases } = file;
    const source = { text: inBox(text), notes: cases.notes, file, index };
    this.#store.edit(cases.at(index), file, { source, file });
  }

  /** Undo opens it again. */
  closeFile(): void {
    const { spec } = this.#store.state;
    if (spec) this.#store.edit(spec, undefined, { source: undefined, file: undefined });
  }

  /** Lets the box show the board's own text again. */
  discardDraft(): void {
    this.#latest.stop();
    this.#store.setDraft(undefined);
  }
}
