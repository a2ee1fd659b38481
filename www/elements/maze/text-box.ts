// The maze as judge input. Input with many cases is listed.

import { html, type ReactiveController, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Cases, readCases } from "../../api/reading";
import type { Maze, Note } from "../../generated/core";
import type { Editor, Host } from "../host";
import { LONGEST_BROUGHT_IN, textField } from "../text-field";
import { type Draft, TextSource } from "../text-source";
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

const SHORTEST_CASE = "1 2 1SD".length;

const inBox = (text: string): string | undefined =>
  text.length <= LONGEST_BROUGHT_IN ? text : undefined;

export class TextBox extends TextSource<Maze, Cases> implements ReactiveController {
  readonly #sources = new WeakMap<Maze, Source>();
  #list: CaseList | undefined;

  constructor(host: Host & Editor<Maze>) {
    super(host);
    host.addController(this);
  }

  hostConnected(): void {
    this.#list?.start();
  }

  hostDisconnected(): void {
    this.#list?.stop();
  }

  get #source(): Source | undefined {
    return this.host.puzzle && this.#sources.get(this.host.puzzle);
  }

  override get draft(): Draft | undefined {
    const index = this.#source?.list ? this.#source.index : -1;
    return super.draft ?? (this.#list && { text: this.#list.text, index });
  }

  /** Whole judge input replaces the board's text, wherever in it the caret was. */
  override async read(text: string, index?: number, typing?: InputEvent): Promise<void> {
    const pasted = typing?.data ?? "";
    if (this.draft || pasted.length < SHORTEST_CASE || pasted === text)
      return super.read(text, index, typing);
    const read = super.read(text, index, typing);
    const cases = await readCases(pasted, "judge").catch(() => undefined);
    await (cases?.length ? super.read(pasted) : read);
  }

  protected parse(text: string, signal: AbortSignal): Promise<Cases> {
    return readCases(text, "any", signal);
  }

  protected adopt(cases: Cases, { text, index }: Draft, typing?: InputEvent): void {
    const isOneOfList = typing && !(this.#source?.list && this.#source.text);
    const list = cases.length > 1 ? new CaseList(this.host, text, cases) : undefined;
    if (list || !isOneOfList) this.#showList(list);
    if (index < 0) return;
    const shown = Math.min(index, cases.length - 1);
    const maze = cases.at(shown);
    const steps = cases.bare ? (this.host.puzzle?.steps ?? 0) : maze.steps;
    const source = { text: typing ? text : inBox(text), notes: cases.notes, list, index: shown };
    this.#open({ ...maze, steps }, source, this.gestureOf(typing));
  }

  override reset(): void {
    super.reset();
    this.#showList(undefined);
  }

  #closeList(maze: Maze): void {
    this.#sources.delete(maze);
    this.#showList(undefined);
    this.host.requestUpdate();
  }

  #showList(list: CaseList | undefined): void {
    if (list === this.#list) return;
    this.#list?.stop();
    this.#list = list;
    if (this.host.isConnected) list?.start();
  }

  #open(maze: Maze, source: Source, gesture?: unknown): void {
    this.#sources.set(maze, source);
    this.host.edit(maze, gesture);
  }

  render(maze: Maze): TemplateResult {
    const { words } = this.host;
    const source = this.#source;
    // A list outlives edits of one case, so that one can go back to the others.
    if (source?.list && !this.pending) this.#showList(source.list);
    const list = this.#list;
    const openCase = (index: number): void => {
      if (!list) return;
      this.#open(
        list.cases.at(index),
        { text: inBox(list.text), notes: list.cases.notes, list, index },
        list,
      );
    };
    const text = this.pending?.text ?? source?.text ?? judgeInputOf(maze);
    const field = textField(this.host, this, {
      label: words.judgeInput,
      copyLabel: words.copy,
      placeholder: words.pasteHere,
      lines: maze.rows + 1,
      shown: text,
      whole: () => text,
      notes: source?.notes,
      error: this.pending?.error,
      index: source?.index,
    });
    const selected = list && source?.list === list ? source.index : -1;
    return html`${keyed(
      list,
      list?.render(selected, openCase, () => this.#closeList(maze)),
    )}${field}`;
  }
}
