// A text area that a puzzle is read from, with its repairs or its error under it.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { GridwalkError } from "../api/error";
import type { Note, Place } from "../generated/core";
import { describeError, type Words } from "../i18n";
import { copyButton, openButton } from "./controls";
import type { Host } from "./host";
import type { TextSource } from "./text-source";

/** A browser takes too long to lay out more than this in a text area. */
export const LONGEST_SHOWN = 100_000;
/** A longer paste or file is read without being put in the box. */
export const LONGEST_BROUGHT_IN = 10_000;
const CONTEXT = 14;

export interface TextField {
  label: string;
  copyLabel: string;
  placeholder: string;
  lines: number;
  /** Absent if it would be too long to show. */
  shown: string | undefined;
  whole(): string;
  notes?: readonly Note[];
  error: unknown;
  /** The case to stay on while typing. */
  index?: number;
}

/** The text just before `place` on its line, the character there, and the text just after. */
function excerpt(text: string, { line, column }: Place): [string, string, string] {
  const breaks = /\r\n?|\n/g;
  let at = text.startsWith("\ufeff") ? 1 : 0;
  for (let count = 1; count < line && breaks.exec(text); count++) at = breaks.lastIndex;
  const lineStart = at;
  for (let count = 1; count < column; count++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  const [character = " ", ...after] = text.slice(at, at + CONTEXT).split(/[\r\n]/)[0] ?? "";
  return [text.slice(Math.max(lineStart, at - CONTEXT), at), character, after.join("")];
}

export function problem(words: Words, error: unknown, text: string): TemplateResult {
  const place = GridwalkError.refusalOf(error)?.place;
  const [before, character, after] = place && /\S/.test(text) ? excerpt(text, place) : [];
  return html`<div class="problem">
    <p>${describeError(words, error)}</p>
    ${character ? html`<code aria-hidden="true">${before}<mark>${character}</mark>${after}</code>` : nothing}
  </div>`;
}

/** A listener that hands a long paste to `read`, and keeps it out of the box. */
export function longPaste(read: (text: string) => unknown): (event: ClipboardEvent) => void {
  return (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LONGEST_BROUGHT_IN) return;
    event.preventDefault();
    read(text);
  };
}

export function textField(host: Host, source: TextSource, field: TextField): TemplateResult {
  const { words } = host;
  const { error } = field;
  const shown =
    field.shown !== undefined && field.shown.length <= LONGEST_SHOWN ? field.shown : undefined;
  const onInput = (event: InputEvent): void => {
    const index = event.inputType === "insertFromPaste" ? 0 : field.index;
    void source.read((event.target as HTMLTextAreaElement).value, index, event);
  };
  const onPaste = longPaste((text) => source.read(text));
  const notes = (): unknown =>
    error === undefined
      ? field.notes?.map((note) => html`<p class="muted small">${words.repair(note)}</p>`)
      : problem(words, error, field.whole());
  return html`<section class="text-box">
    <div class="heading">
      <label for="text">${field.label}<span class="aside"> · ${words.editOrPaste}</span></label>
      ${openButton(words.openFile, (file) => host.receive(file))}
      ${copyButton(host, field.copyLabel, field.whole)}
    </div>
    <textarea id="text" rows=${shown === undefined ? 2 : Math.max(5, Math.min(field.lines, 12))} wrap="off" spellcheck="false"
      autocapitalize="off" autocomplete="off" autocorrect="off" .value=${live(shown ?? "")}
      placeholder=${shown === undefined ? words.tooLongToShow : field.placeholder}
      aria-invalid=${error !== undefined} aria-describedby="text-notes" @input=${onInput} @paste=${onPaste}></textarea>
    <div id="text-notes" aria-live="polite">${guard([error, field.notes, words], notes)}</div>
    ${error === undefined ? nothing : html`<button class="link" @click=${() => source.reset()}>${words.restoreText}</button>`}
  </section>`;
}
