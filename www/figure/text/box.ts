// The puzzle as text, which follows the board and which the board follows. Many cases are listed.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { Spec } from "../../generated/core";
import type { Source } from "../../state/figure-state";
import { Judging } from "../../state/judging";
import { offerMovesText, otherPuzzleIn } from "../../state/moves-text";
import { hasSeveralHeaders, type Paste } from "../../state/pasted-cases";
import { type Decode, fileText, LONGEST_BROUGHT_IN, TextReader } from "../../state/text-reader";
import { asSentence, sentenceIn } from "../../words/language";
import { copyButton, openButton } from "../controls";
import { CONTROL_WORDS } from "../controls/words";
import { inView, scrollToTop } from "../scrolling";
import { spoiler } from "../spoiler";
import { isTouchScreen } from "../stage";
import type { ViewContext } from "../view";
import { CaseList } from "./case-list";
import { LONGEST_SHOWN, longPaste, refusalNote } from "./field";
import { TEXT_WORDS } from "./words";

/** As a text area holds them. */
const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");

/** `data` has just been inserted. */
function pasteBeforeCaret(
  { value, selectionEnd }: HTMLTextAreaElement,
  data: string,
): Paste | undefined {
  const pasted = withPlainBreaks(data);
  const at = value.lastIndexOf(pasted, selectionEnd - pasted.length);
  if (at < 0) return undefined;
  return { before: value.slice(0, at), pasted, after: value.slice(at + pasted.length) };
}

export class TextBox {
  readonly reader: TextReader;
  readonly #decode: Decode;
  readonly #context: ViewContext;
  #list: CaseList | undefined;
  #refusal: unknown;
  /** Brings the reason for a refused paste into view. Typing must not scroll the box away. */
  #notesRequest: object | undefined;
  /** The text that stayed on show when a file could not even be opened. */
  #keptOnRefusal: { source: Source | undefined } | undefined;

  constructor(context: ViewContext, decode: Decode) {
    this.#context = context;
    this.#decode = decode;
    this.reader = new TextReader(context.store);
  }

  follow(isInPage: boolean): void {
    const { display, puzzle, store } = this.#context;
    const { file, draft, error } = store.state;
    if (draft?.error !== this.#refusal) {
      // The box may be out of view, so a new refusal is also put where the sentence is.
      const wasShown = error !== undefined && error === this.#refusal;
      this.#refusal = draft?.error;
      if (this.#refusal !== undefined || wasShown) store.report(this.#refusal);
    }
    if (file !== this.#list?.judging.file) {
      this.#list?.judging.stop();
      this.#list = file && new CaseList(display, new Judging(display, file), puzzle.summary);
    }
    if (isInPage) this.#list?.judging.start();
    else this.#list?.judging.stop();
  }

  /** Reads a file, or text that was pasted outside the box: a puzzle, a program's directions, or both. */
  async receive(data: File | string): Promise<void> {
    const { store, preferences } = this.#context;
    try {
      const isFromFile = typeof data !== "string";
      const text = isFromFile ? await fileText(data, this.#decode) : data;
      const hasMoves = offerMovesText(store, text);
      let hasPuzzle = true;
      if (hasMoves) {
        preferences.showsSetting = true;
        const note = sentenceIn(TEXT_WORDS, (words) => words.alsoDirections);
        // The sample of another puzzle's program must not take the place of this board.
        hasPuzzle =
          !otherPuzzleIn(store.puzzle, text) &&
          (await this.reader.readSample(text, { isFromFile, note }));
      } else await this.reader.read(text, { isFromFile });
      // Refused text and lists of cases are shown beside the answer.
      if (hasPuzzle && (store.state.draft || store.state.file)) store.chooseView("answer");
      else if (hasMoves && store.state.settings.view !== "race") store.chooseView("search");
    } catch (error) {
      this.#keptOnRefusal = { source: store.state.source };
      store.report(error);
    }
  }

  /** A phone's keyboard pastes by inserting text, which the browser then reports line by line. */
  #onBeforeInput(event: InputEvent): void {
    const { target, inputType, data, cancelable } = event;
    if (inputType !== "insertText" || !cancelable || !data || !/.[\r\n]|[\r\n]./.test(data)) return;
    event.preventDefault();
    const box = target as HTMLTextAreaElement;
    if (data.length > LONGEST_BROUGHT_IN) this.#onLongPaste(box, data);
    else {
      box.setRangeText(withPlainBreaks(data), box.selectionStart, box.selectionEnd, "end");
      void this.#onInput({ target, inputType: "insertFromPaste", data });
    }
  }

  #onLongPaste({ value, selectionStart, selectionEnd }: HTMLTextAreaElement, pasted: string): void {
    const paste = {
      before: value.slice(0, selectionStart),
      pasted,
      after: value.slice(selectionEnd),
    };
    // Only a list is worth adding to, and what is refused must be shown as it was pasted.
    if (hasSeveralHeaders(paste.before + paste.after)) void this.reader.readPaste(paste, {});
    else void this.reader.read(pasted);
  }

  async #onInput({
    target,
    inputType,
    data,
  }: Pick<InputEvent, "target" | "inputType" | "data">): Promise<void> {
    const box = target as HTMLTextAreaElement;
    const text = box.value;
    const isPaste = inputType === "insertFromPaste";
    const index = isPaste ? 0 : this.#context.store.state.source?.index;
    const reading = { index, isInBox: true, isTyped: !isPaste };
    // Phone keyboards paste by inserting text, so any insertion of several characters may be a paste.
    const paste = data && data.length > 1 ? pasteBeforeCaret(box, data) : undefined;
    if (!paste) return this.reader.read(text, reading);
    await this.reader.readPaste(paste, reading);
    const { draft, file } = this.#context.store.state;
    if (draft?.error) {
      this.#notesRequest = {};
      this.#context.display.redraw();
    }
    if (draft || file || !paste.pasted.trim().includes("\n") || !isTouchScreen()) return;
    // A phone has no room for the keyboard, the box and the pasted puzzle's answer together.
    box.blur();
    // The browser first scrolls to the end of the paste.
    requestAnimationFrame(() => scrollToTop(box));
  }

  #cases(): unknown {
    const list = this.#list;
    if (!list) return nothing;
    const { file } = list.judging;
    const { source, draft } = this.#context.store.state;
    const kept = this.#keptOnRefusal;
    const isEarlier = draft?.error !== undefined || (kept !== undefined && kept.source === source);
    const open = (index: number): void => this.reader.openCase(file, index);
    const selected = source?.file === file ? source.index : -1;
    return keyed(
      list,
      list.render(selected, isEarlier, open, () => this.reader.closeFile()),
    );
  }

  /** A judge's input of one case has an output too. A list has its own button. */
  #copyOutput(spec: Spec): unknown {
    const { display, store, verdict } = this.#context;
    const { file, draft } = store.state;
    const said = verdict.result?.answer.verdict;
    if (spec.steps === undefined || file || draft?.error) return nothing;
    const output = (): string => `${said?.toUpperCase()}\n`;
    const isIdle = said !== "yes" && said !== "no";
    return spoiler(copyButton(display, TEXT_WORDS[display.language].copyOutput, output, isIdle));
  }

  render(spec: Spec): TemplateResult {
    const { language } = this.#context.display;
    const words = TEXT_WORDS[language];
    const controls = CONTROL_WORDS[language];
    const form = this.#context.puzzle.text;
    const { draft, source } = this.#context.store.state;
    const error = draft?.error;
    const typed = draft?.text ?? source?.text;
    const whole = (): string => typed ?? form.write(spec);
    const fits =
      typed === undefined
        ? spec.rows * spec.cols <= form.maxCellsShown
        : typed.length <= LONGEST_SHOWN;
    const notes = (): unknown =>
      error === undefined
        ? source?.notes.map(
            (note) => html`<p class="muted small">${asSentence(note)[language]}</p>`,
          )
        : refusalNote(language, error, whole(), draft?.advice);
    return html`${this.#cases()}<section class="text-box">
      <div class="heading">
        <label for="text">${form.label[language]}</label>
        ${openButton(controls.openFile, (file) => this.receive(file))}
        ${copyButton(this.#context.display, form.copyLabel[language], whole)}
      </div>
      <textarea id="text" rows=${fits ? Math.max(5, Math.min(spec.rows + 1, 12)) : 2} wrap="off" spellcheck="false"
        autocapitalize="off" autocomplete="off" autocorrect="off" .value=${live(fits ? whole() : "")}
        placeholder=${fits ? form.placeholder[language] : controls.tooLongToShow}
        aria-invalid=${error !== undefined} aria-describedby="text-notes"
        @beforeinput=${(event: InputEvent) => this.#onBeforeInput(event)} @input=${(event: InputEvent) => this.#onInput(event)}
        @paste=${longPaste((text, box) => this.#onLongPaste(box, text))}></textarea>
      <div id="text-notes" aria-live="polite" ${inView(this.#notesRequest)}>${guard([error, source?.notes, language], notes)}</div>
      ${error === undefined ? nothing : html`<button class="link" @click=${() => this.reader.discardDraft()}>${words.restoreText}</button>`}
      ${this.#copyOutput(spec)}
    </section>`;
  }
}
