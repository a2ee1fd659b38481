// A figure's one menu, Undo and Redo, and the sections of the sheet that the menu asks for.

import { html, nothing, type TemplateResult } from "lit";
import type { CoreAnswer, Spec } from "../generated/core";
import { iconButton } from "./controls";
import { icon } from "./controls/icons";
import { item, menu } from "./controls/menu";
import { CONTROL_WORDS } from "./controls/words";
import type { Layout } from "./layout";
import { inView } from "./scrolling";
import type { Shortcuts } from "./shortcuts";
import type { Tool } from "./tool";
import type { ViewContext } from "./view";
import { FIGURE_WORDS } from "./words";

export class Toolbox {
  readonly #context: ViewContext;
  readonly #shortcuts: Shortcuts;
  /** Each section that is open, with the request that brings it into view. */
  readonly #open = new Map<Tool, object | undefined>();

  constructor(context: ViewContext, shortcuts: Shortcuts) {
    this.#context = context;
    this.#shortcuts = shortcuts;
  }

  isOpen(tool: Tool): boolean {
    // Once needed it stays, or a box would vanish as soon as its text was mended.
    if (tool.isNeeded?.() && !this.#open.has(tool)) this.#open.set(tool, undefined);
    return !tool.offer || this.#open.has(tool);
  }

  #ask(tool: Tool, spec: Spec): void {
    this.#open.set(tool, {});
    this.#context.store.chooseView("answer");
    tool.onAsked?.(spec);
  }

  #close(tool: Tool): void {
    this.#open.delete(tool);
    tool.onClosed?.();
    this.#context.store.chooseView("answer");
  }

  /** Those that were asked for come first, nearest to the board. */
  sections(tools: readonly Tool[], spec: Spec, answer: CoreAnswer | undefined): unknown[] {
    const { close } = CONTROL_WORDS[this.#context.display.language];
    const asked = (tool: Tool): unknown => {
      const offer = this.isOpen(tool) && tool.offer?.(spec);
      if (!offer) return nothing;
      const closer = iconButton("no", `${close}: ${offer}`, () => this.#close(tool));
      return html`<div class="asked" ${inView(this.#open.get(tool))}><div>${tool.details?.(spec, answer)}</div>${tool.isNeeded?.() ? nothing : closer}</div>`;
    };
    const standing = tools.filter((tool) => !tool.offer);
    return [tools.map(asked), standing.map((tool) => tool.details?.(spec, answer))];
  }

  /** `own` are the figure's own items: those of its editor, and the list of keys. */
  render(tools: readonly Tool[], spec: Spec, layout: Layout, own: unknown): TemplateResult {
    const { display, store } = this.#context;
    const words = FIGURE_WORDS[display.language];
    const { past, future } = store.state;
    const redo = (): void => this.#shortcuts.redo();
    const undoing = html`${iconButton("undo", words.undo, () => this.#shortcuts.undo(), past.length === 0)}${iconButton("redo", words.redo, redo, future.length === 0)}`;
    const examples = tools.flatMap((tool) => tool.menu?.(spec) ?? []);
    const offers = tools.map((tool) => {
      const offer = tool.offer?.(spec);
      return offer ? item(offer, () => this.#ask(tool, spec)) : nothing;
    });
    const label = examples.length > 0 ? words.examplesAndTools : words.tools;
    const button = menu({
      label,
      face: html`<span class="when-roomy">${label}</span><span class="when-narrow">${words.tools}</span>${icon("down")}`,
      look: "quiet",
      contents: html`<div class="column"><div class="heading">${words.tools}</div><div class="when-narrow">${item(words.redo, redo, future.length === 0)}</div>${offers}${own}</div>
        ${examples.length > 0 ? html`<div class="column">${examples}</div>` : nothing}`,
    });
    return html`<div class="tools">${layout.hasUndo ? undoing : nothing}${layout.hasMenu ? button : nothing}</div>`;
  }
}
