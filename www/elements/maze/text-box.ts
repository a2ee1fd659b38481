// The maze as judge input. It follows the board, and the board follows it.

import { html, type ReactiveController, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { readCases } from "../../api/reading";
import type { Maze, Note } from "../../generated/core";
import type { Editor, Host } from "../host";
import { Latest } from "../latest";
import {
  type Draft,
  gestureOf,
  LONGEST_BROUGHT_IN,
  type TextSource,
  textField,
} from "../text-field";
import { CaseList } from "./case-list";
import { judgeInputOf } from "./writing";

/** The text that a maze was read from. Undo brings it back with the maze. */
interface Source {
  /** Absent where the box shows the maze's own text. */
  text?: string;
  notes: readonly Note[];
  list?: CaseList;
  index: number;
}

const inBox = (text: string): string | undefined =>
  text.length <= LONGEST_BROUGHT_IN ? text : undefined;

export class TextBox implements ReactiveController, TextSource {
  readonly #host: Host & Editor<Maze>;
  readonly #sources = new WeakMap<Maze, Source>();
  readonly #reading = new Latest();
  /** Text that is still being read, or was refused. It is left alone, whatever the board does. */
  #pending: { text: string; error?: unknown } | undefined;
  #list: CaseList | undefined;

  constructor(host: Host & Editor<Maze>) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#list?.start();
  }

  hostDisconnected(): void {
    this.#list?.stop();
  }

  get #source(): Source | undefined {
    return this.#host.puzzle && this.#sources.get(this.#host.puzzle);
  }

  get draft(): Draft | undefined {
    const text = this.#pending?.text ?? this.#list?.text;
    return text === undefined
      ? undefined
      : { text, index: this.#source?.list ? this.#source.index : -1 };
  }

  async read(text: string, index = 0, typing?: InputEvent): Promise<void> {
    const signal = this.#reading.restart();
    const isOneOfList = typing && !(this.#source?.list && this.#source.text);
    if (typing) this.#pending = { text, error: this.#pending?.error };
    try {
      const cases = await readCases(text, "any", signal);
      signal.throwIfAborted();
      this.#pending = undefined;
      const list = cases.length > 1 ? new CaseList(this.#host, text, cases) : undefined;
      if (list || !isOneOfList) this.#showList(list);
      if (index >= 0) {
        const shown = Math.min(index, cases.length - 1);
        const maze = cases.at(shown);
        const steps = cases.bare ? (this.#host.puzzle?.steps ?? 0) : maze.steps;
        const source = {
          text: typing ? text : inBox(text),
          notes: cases.notes,
          list,
          index: shown,
        };
        this.#open({ ...maze, steps }, source, gestureOf(this, typing));
      }
    } catch (error) {
      if (!signal.aborted) this.#pending = { text, error };
    }
    this.#host.requestUpdate();
  }

  reset(): void {
    this.#reading.stop();
    this.#pending = undefined;
    this.#showList(undefined);
    this.#host.requestUpdate();
  }

  #closeList(maze: Maze): void {
    this.#sources.delete(maze);
    this.#showList(undefined);
    this.#host.requestUpdate();
  }

  #showList(list: CaseList | undefined): void {
    if (list === this.#list) return;
    this.#list?.stop();
    this.#list = list;
    if (this.#host.isConnected) list?.start();
  }

  #open(maze: Maze, source: Source, gesture?: unknown): void {
    this.#sources.set(maze, source);
    this.#host.edit(maze, gesture);
  }

  render(maze: Maze): TemplateResult {
    const { words } = this.#host;
    const source = this.#source;
    // A list outlives edits of one case, so that one can go back to the others.
    if (source?.list && !this.#pending) this.#showList(source.list);
    const list = this.#list;
    const openCase = (index: number): void => {
      if (!list) return;
      this.#open(
        list.cases.at(index),
        { text: inBox(list.text), notes: list.cases.notes, list, index },
        list,
      );
    };
    const text = this.#pending?.text ?? source?.text ?? judgeInputOf(maze);
    const field = textField(this.#host, this, {
      label: words.judgeInput,
      copyLabel: words.copy,
      placeholder: words.pasteHere,
      lines: maze.rows + 1,
      shown: text,
      whole: () => text,
      notes: source?.notes,
      error: this.#pending?.error,
      index: source?.index,
    });
    const selected = list && source?.list === list ? source.index : -1;
    return html`${keyed(
      list,
      list?.render(selected, openCase, () => this.#closeList(maze)),
    )}${field}`;
  }
}
