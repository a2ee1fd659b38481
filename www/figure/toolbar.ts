import { html, type TemplateResult } from "lit";
import type { Spec } from "../generated/core";
import type { FigureState } from "../state/figure-state";
import type { Language } from "../words/language";
import { iconButton } from "./controls";
import type { Editor } from "./puzzle";
import type { Tool } from "./tool";
import { FIGURE_WORDS } from "./words";

export function toolbar(
  language: Language,
  spec: Spec,
  { past, future }: Pick<FigureState, "past" | "future">,
  editor: Editor,
  tools: readonly Tool[],
  history: { undo(): void; redo(): void },
): TemplateResult {
  const words = FIGURE_WORDS[language];
  const buttons = tools.map((tool) => tool.button?.(spec));
  return html`<div class="toolbar">
    ${tools.map((tool) => tool.menu?.(spec))}
    ${editor.toolbar(spec, buttons)}
    <div class="group history">
      ${iconButton("undo", words.undo, () => history.undo(), past.length === 0)}
      ${iconButton("redo", words.redo, () => history.redo(), future.length === 0)}
    </div>
  </div>`;
}
