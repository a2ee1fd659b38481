// The knight's board as text.

import type { TemplateResult } from "lit";
import { readBoard } from "../../api/reading";
import type { Note, ReadBoard } from "../../generated/core";
import { gridRows } from "../grid-text";
import { LONGEST_BROUGHT_IN, textField } from "../text-field";
import { type Draft, TextSource } from "../text-source";
import type { Board } from "./board";

export class TextBox extends TextSource<Board, ReadBoard> {
  readonly #sources = new WeakMap<Board, { text?: string; notes: readonly Note[] }>();

  protected parse(text: string, signal: AbortSignal): Promise<ReadBoard> {
    return readBoard(text, signal);
  }

  protected adopt(
    { notes, holes, ...read }: ReadBoard,
    { text }: Draft,
    typing?: InputEvent,
  ): void {
    const closed = read.end === undefined && (this.host.puzzle?.closed ?? false);
    const board = { ...read, closed, holes: holes.length > 0 ? holes : undefined };
    this.#sources.set(board, { text: typing ? text : undefined, notes });
    this.host.edit(board, this.gestureOf(typing));
  }

  render(board: Board): TemplateResult {
    const { words } = this.host;
    const source = this.#sources.get(board);
    const typed = this.pending?.text ?? source?.text;
    const whole = (): string =>
      typed ?? gridRows(board, board.holes, { S: board.start, D: board.end }).join("\n");
    return textField(this.host, this, {
      label: words.boardText,
      copyLabel: words.copyBoard,
      placeholder: words.pasteBoard,
      lines: board.rows,
      shown: typed ?? (board.rows * board.cols <= LONGEST_BROUGHT_IN ? whole() : undefined),
      whole,
      notes: source?.notes,
      error: this.pending?.error,
    });
  }
}
