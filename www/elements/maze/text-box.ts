// The maze as judge input. It follows the board, and the board follows it.

import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { GridwalkError } from "../../api/error";
import { readCases, readFile } from "../../api/reading";
import type { Maze, Note } from "../../generated/core";
import { copyButton, openButton } from "../controls";
import type { Editor, Host } from "../host";
import { Latest } from "../latest";
import { textProblem } from "../text-problem";
import { CaseList } from "./case-list";
import { judgeInputOf } from "./writing";

/** A browser takes too long to lay out more than this in a text area. */
const LONGEST_SHOWN = 100_000;
/** A file longer than this stays in the list, and the box shows one case of it at a time. */
const LONGEST_BROUGHT_IN = 10_000;

/** The text that a maze was read from. Undo brings it back with the maze. */
interface Source {
  /** Absent where the box shows the maze's own text. */
  text?: string;
  notes: readonly Note[];
  list?: CaseList;
  index: number;
}

/** What was typed or pasted, where the maze alone would not bring it back. */
export interface Draft {
  text: string;
  index: number;
}

const inBox = (text: string): string | undefined =>
  text.length <= LONGEST_BROUGHT_IN ? text : undefined;

export class TextBox implements ReactiveController {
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

  /** Shows case `index` of `text` on the board; -1 leaves the board as it is. */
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
        this.#open(
          { ...maze, steps },
          source,
          typing && typing.inputType !== "insertFromPaste" ? this : undefined,
        );
      }
    } catch (error) {
      if (!signal.aborted) this.#pending = { text, error };
    }
    this.#host.requestUpdate();
  }

  async readFile(file: Blob): Promise<void> {
    try {
      await this.read(await readFile(file));
    } catch (error) {
      this.#host.report(error);
    }
  }

  /** Forgets refused text and the list of cases. */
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

  #onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    if (inBox(text) !== undefined) return;
    event.preventDefault();
    void this.read(text);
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
    const isShown = text.length <= LONGEST_SHOWN;
    const error = this.#pending?.error;
    const onInput = (event: InputEvent): void => {
      const index = event.inputType === "insertFromPaste" ? 0 : (source?.index ?? 0);
      void this.read((event.target as HTMLTextAreaElement).value, index, event);
    };
    return html`${keyed(
      list,
      list?.render(source?.list === list ? source.index : -1, openCase, () =>
        this.#closeList(maze),
      ),
    )}
      <section class="text-box">
        <div class="heading">
          <label for="text">${words.judgeInput}<span class="aside"> · ${words.editOrPaste}</span></label>
          ${openButton(words.openFile, (file) => this.readFile(file))}
          ${copyButton(this.#host, words.copy, () => text)}
        </div>
        <textarea id="text" rows=${Math.max(5, Math.min(maze.rows + 1, 12))} wrap="off" spellcheck="false"
          autocapitalize="off" autocomplete="off" autocorrect="off" .value=${live(isShown ? text : "")}
          placeholder=${isShown ? words.pasteHere : words.tooLongToShow}
          aria-invalid=${error !== undefined} aria-describedby="text-notes"
          @input=${onInput} @paste=${(event: ClipboardEvent) => this.#onPaste(event)}></textarea>
        <div id="text-notes" aria-live="polite">
          ${
            error === undefined
              ? source?.notes.map((note) => html`<p class="muted small">${words.repair(note)}</p>`)
              : textProblem(words, error, text, GridwalkError.refusalOf(error)?.place)
          }
        </div>
        ${
          error === undefined
            ? nothing
            : html`<button class="link" @click=${() => this.reset()}>${words.restoreText}</button>`
        }
      </section>`;
  }
}
