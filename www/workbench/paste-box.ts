// A field for an input or an output, which is examined as it changes.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { sleep } from "../api/pacing";
import { decodeAnyEncoding } from "../app/decoder";
import { linkButton, openButton } from "../figure/controls";
import { CONTROL_WORDS } from "../figure/controls/words";
import { LONGEST_SHOWN, longPaste, refusalNote } from "../figure/text/field";
import { Latest } from "../state/latest";
import { encodingAdviceFor, fileText } from "../state/text-reader";
import type { Language, Sentence } from "../words/language";
import { reveal } from "./reveal";
import { WORKBENCH_WORDS } from "./words";

/** Typed text is examined in a pause, as each examination starts a worker. */
const TYPING_PAUSE_MS = 80;

export class PasteBox<Result> {
  text = "";
  result: Result | undefined;
  isBusy = false;
  /** The text was brought in whole, so its result is brought into view. */
  isPasted = false;
  /** The text has been replaced, and not by a reload. */
  onEdit: (() => void) | undefined;
  /** A paste gets a last line break, so that the next one does not run into it. */
  endsPastes = false;
  readonly #id: string;
  #error: unknown;
  #advice: Sentence | undefined;
  readonly #examine: (text: string, signal: AbortSignal) => Promise<Result>;
  readonly #redraw: () => void;
  readonly #latest = new Latest();

  /** `place` tells it from the other boxes on show. */
  constructor(
    examine: (text: string, signal: AbortSignal) => Promise<Result>,
    redraw: () => void,
    place: number | string = "",
  ) {
    this.#id = `pasted${place}`;
    this.#examine = examine;
    this.#redraw = redraw;
  }

  async read(data: File | string, origin: "pasted" | "typed" | "saved" = "pasted"): Promise<void> {
    const signal = this.#latest.restart();
    let [result, error]: [Result | undefined, unknown] = [undefined, undefined];
    try {
      const text = typeof data === "string" ? data : await fileText(data, decodeAnyEncoding);
      signal.throwIfAborted();
      [this.text, this.isBusy] = [text, true];
      this.isPasted = origin === "pasted";
      if (origin !== "saved") this.onEdit?.();
      this.#redraw();
      if (origin === "typed") await sleep(TYPING_PAUSE_MS);
      signal.throwIfAborted();
      if (/\S/.test(text)) result = await this.#examine(text, signal);
    } catch (thrown) {
      error = thrown;
    }
    const advice =
      error && typeof data !== "string" ? await encodingAdviceFor(this.text) : undefined;
    if (signal.aborted) return;
    this.#advice = advice;
    [this.result, this.#error, this.isBusy] = [result, error, false];
    this.#redraw();
    if (origin === "pasted" && (result || error)) reveal(error ? `#${this.#id}-notes` : undefined);
  }

  render(
    language: Language,
    label: string,
    placeholder: string,
    links: unknown = nothing,
  ): TemplateResult {
    const words = CONTROL_WORDS[language];
    const error = this.#error;
    const isShown = this.text.length <= LONGEST_SHOWN;
    const onInput = ({ target, inputType }: InputEvent): void => {
      const [{ value }, isPasted] = [
        target as HTMLTextAreaElement,
        inputType === "insertFromPaste",
      ];
      const ending = isPasted && this.endsPastes && !value.endsWith("\n") ? "\n" : "";
      void this.read(value + ending, isPasted ? "pasted" : "typed");
    };
    const clear = (): void => {
      void this.read("");
      document.getElementById(this.#id)?.focus();
    };
    const onPaste = longPaste((text) => this.read(text));
    return html`<div class="text-box">
      <div class="heading">
        <label for=${this.#id}>${label}</label>
        ${links}${openButton(words.openFile, (file) => this.read(file))}
        ${this.text ? linkButton(words.clear, clear) : nothing}
      </div>
      <textarea id=${this.#id} rows="4" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"
        .value=${live(isShown ? this.text : "")} placeholder=${isShown ? placeholder : WORKBENCH_WORDS[language].tooLongToShow}
        aria-invalid=${error !== undefined} aria-describedby="${this.#id}-notes" @input=${onInput} @paste=${onPaste}></textarea>
      <div id="${this.#id}-notes" aria-live="polite">${error === undefined ? nothing : refusalNote(language, error, this.text, this.#advice)}</div>
    </div>`;
  }
}
