// A field for a program's output, which is examined as it changes.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { readFile } from "../../api/reading";
import { openButton } from "../../elements/controls";
import { Latest } from "../../elements/latest";
import { LONGEST_SHOWN, longPaste, problem } from "../../elements/text-field";
import type { Desk } from "./desk";

export class PasteBox<Result> {
  text = "";
  result: Result | undefined;
  isBusy = false;
  #error: unknown;
  readonly #examine: (text: string, signal: AbortSignal) => Promise<Result>;
  readonly #redraw: () => void;
  readonly #latest = new Latest();

  constructor(examine: (text: string, signal: AbortSignal) => Promise<Result>, redraw: () => void) {
    this.#examine = examine;
    this.#redraw = redraw;
  }

  async read(data: File | string, isTyped = false): Promise<void> {
    const signal = this.#latest.restart();
    let [result, error]: [Result | undefined, unknown] = [undefined, undefined];
    try {
      const text = typeof data === "string" ? data : await readFile(data, signal);
      signal.throwIfAborted();
      [this.text, this.isBusy] = [text, true];
      this.#redraw();
      if (/\S/.test(text)) result = await this.#examine(text, signal);
    } catch (thrown) {
      error = thrown;
    }
    if (signal.aborted) return;
    [this.result, this.#error, this.isBusy] = [result, error, false];
    this.#redraw();
    // On a phone the result is below the fold, and under the keyboard.
    if (result && !isTyped)
      document.querySelector(".clinic .result")?.scrollIntoView({ block: "nearest" });
  }

  render({ words, clinic }: Desk, label: string, placeholder: string): TemplateResult {
    const error = this.#error;
    const isShown = this.text.length <= LONGEST_SHOWN;
    const onInput = (event: InputEvent): void =>
      void this.read(
        (event.target as HTMLTextAreaElement).value,
        event.inputType !== "insertFromPaste",
      );
    const onPaste = longPaste((text) => this.read(text));
    return html`<div class="text-box">
      <div class="heading">
        <label for="pasted">${label}</label>
        ${openButton(words.openFile, (file) => this.read(file))}
        <button class="link" ?disabled=${!this.text} @click=${() => this.read("")}>${words.clear}</button>
      </div>
      <textarea id="pasted" rows="8" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"
        .value=${live(isShown ? this.text : "")} placeholder=${isShown ? placeholder : clinic.tooLongToShow}
        aria-invalid=${error !== undefined} aria-describedby="pasted-notes" @input=${onInput} @paste=${onPaste}></textarea>
      <div id="pasted-notes" aria-live="polite">${error === undefined ? nothing : problem(words, error, this.text)}</div>
    </div>`;
  }
}
