// The tools that stand beside the board: its menus, Undo and Redo.

import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../words/language";
import { type Icon, icon } from "./controls/icons";
import { menu } from "./controls/menu";
import { FIGURE_WORDS } from "./words";

export interface Rail {
  /** The contents of each menu, which is left out if they are `undefined`. */
  examples: unknown;
  board: unknown;
  /** Each is absent while there is nothing for it to do. */
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

export function rail(language: Language, tools: Rail): TemplateResult {
  const words = FIGURE_WORDS[language];
  const face = (name: keyof Rail & Icon): TemplateResult =>
    html`${icon(name)}<span>${words[name]}</span>`;
  const menuOf = (name: "examples" | "board"): unknown =>
    tools[name] === undefined
      ? nothing
      : menu({ label: words[name], face: face(name), look: "tool", contents: tools[name] });
  const button = (name: "undo" | "redo"): TemplateResult =>
    html`<button class="tool" aria-disabled=${!tools[name]} @click=${tools[name]}>${face(name)}</button>`;
  return html`${menuOf("examples")}${menuOf("board")}${button("undo")}${button("redo")}`;
}
