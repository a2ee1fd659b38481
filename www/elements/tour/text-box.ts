// The board as text. It follows the board, and the board follows it.

import type { TemplateResult } from "lit";
import { readBoard } from "../../api/reading";
import type { Note } from "../../generated/core";
import { gridRows } from "../grid-text";
import type { Editor, Host } from "../host";
import { Latest } from "../latest";
import {
  type Draft,
  gestureOf,
  LONGEST_BROUGHT_IN,
  type TextSource,
  textField,
} from "../text-field";
import type { Board } from "./board";

export class TextBox implements TextSource {
  readonly #host: Host & Editor<Board>;
  readonly #sources = new WeakMap<Board, { text?: string; notes: readonly Note[] }>();
  readonly #reading = new Latest();
  /** Text that is still being read, or was refused. It is left alone, whatever the board does. */
  #pending: { text: string; error?: unknown } | undefined;

  constructor(host: Host & Editor<Board>) {
    this.#host = host;
  }

  get draft(): Draft | undefined {
    return this.#pending && { text: this.#pending.text, index: -1 };
  }

  async read(text: string, _index?: number, typing?: InputEvent): Promise<void> {
    const signal = this.#reading.restart();
    if (typing) this.#pending = { text, error: this.#pending?.error };
    try {
      const { notes, holes, ...read } = await readBoard(text, signal);
      signal.throwIfAborted();
      this.#pending = undefined;
      const closed = read.end === undefined && (this.#host.puzzle?.closed ?? false);
      const board = { ...read, closed, holes: holes.length > 0 ? holes : undefined };
      this.#sources.set(board, { text: typing ? text : undefined, notes });
      this.#host.edit(board, gestureOf(this, typing));
    } catch (error) {
      if (!signal.aborted) this.#pending = { text, error };
    }
    this.#host.requestUpdate();
  }

  reset(): void {
    this.#reading.stop();
    this.#pending = undefined;
    this.#host.requestUpdate();
  }

  render(board: Board): TemplateResult {
    const { words } = this.#host;
    const source = this.#sources.get(board);
    const typed = this.#pending?.text ?? source?.text;
    const whole = (): string =>
      typed ?? gridRows(board, board.holes, { S: board.start, D: board.end }).join("\n");
    return textField(this.#host, this, {
      label: words.boardText,
      copyLabel: words.copyBoard,
      placeholder: words.pasteBoard,
      lines: board.rows,
      shown: typed ?? (board.rows * board.cols <= LONGEST_BROUGHT_IN ? whole() : undefined),
      whole,
      notes: source?.notes,
      error: this.#pending?.error,
    });
  }
}
