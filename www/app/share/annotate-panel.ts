// The author's own marks, caption and code. They are put on the figure itself, so links, snippets and pictures all have them.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import { rowCol } from "../../board/grid";
import type { Note } from "../../board/scene";
import { dropDown, linkButton, segments } from "../../figure/controls";
import { createFigure } from "../../figure/element";
import type { Figure } from "../../figure/figure";
import { ALL_VIEWS } from "../../figure/views";
import { MAX_LABEL_LENGTH, type Marks, spellMarks, toggled } from "../../state/annotations";
import { spellPoint } from "../../state/attribute-values";
import { callsOf } from "../../state/figure-state";
import type { SettingName } from "../../state/settings";
import { ANNOTATE_WORDS } from "./annotate-words";
import { fitted } from "./code-field";
import type { ShareContext } from "./context";
import { labelled } from "./options";
import { Preview } from "./preview";

type Tool = "ring" | "label" | "arrow" | "step";

export class AnnotatePanel {
  readonly #context: ShareContext;
  readonly #figure: Figure;
  readonly #preview: Preview;
  #tool: Tool = "ring";
  #showsWalk = false;
  #label = "";
  readonly #labelField = createRef<HTMLInputElement>();
  #isTimed = false;
  /** Where the arrow that is being drawn begins. */
  #tail: Note["at"] | undefined;
  /** What is in each text field, which may not be valid yet. */
  readonly #typed = new Map<SettingName, string>();

  constructor(context: ShareContext) {
    this.#context = context;
    const onTap = (cell: number): void => this.#onTap(cell);
    this.#figure = createFigure(context.shared.puzzle, { views: ALL_VIEWS, onTap });
    this.#preview = new Preview(this.#figure);
  }

  follow(): void {
    const { state, choices } = this.#context.shared;
    const isWalk = state.view === "walk";
    if (isWalk && !this.#showsWalk) this.#tool = "step";
    if (!isWalk && this.#tool === "step") this.#tool = "ring";
    this.#showsWalk = isWalk;
    // Playing takes the board's clicks, and a race has no one board.
    const view = state.view === "play" || state.view === "race" ? "board" : state.view;
    this.#preview.show({
      ...state,
      view,
      controls: "mini",
      panels: state.listing && "code",
      lang: choices.lang,
      ask: undefined,
      autoplay: undefined,
    });
    this.#figure.light(this.#tail ? spellPoint(this.#tail) : "");
  }

  #set(name: SettingName, text: string | undefined): void {
    this.#typed.delete(name);
    this.#context.annotate(name, text);
  }

  /** What is shared opens where the author is annotating it. A walk opens whole unless a mark is timed. */
  #goToPreview(): void {
    const { shared } = this.#context;
    const { store, contents } = this.#figure;
    const step = this.#isTimed && this.#tool !== "step" ? contents.at : undefined;
    // The store has the call that is sought, which a long search takes a while to show.
    const at = shared.isSearch ? callsOf(store.state).search : step;
    if (at !== undefined && String(at) !== shared.state.at) this.#set("at", String(at));
  }

  #onTap(cell: number): void {
    const { scene } = this.#figure.contents.pictures[0]?.surface ?? {};
    if (!scene) return;
    const [row, col] = rowCol(scene, cell);
    const at = [row - (scene.inner?.top ?? 0), col - (scene.inner?.left ?? 0)] as const;
    const tool = this.#tool;
    const tail = this.#tail;
    const { settings } = this.#context.shared;
    this.#tail = tool === "arrow" && !tail ? at : undefined;
    this.#goToPreview();
    const from = this.#isTimed ? this.#figure.contents.at : undefined;
    const text = this.#label.trim();
    const toggle = (note: Note): void => this.#setMarks(toggled(settings.marks, note, from));
    if (tool === "step") this.#addStep(at);
    else if (tool === "ring") toggle({ at });
    else if (tool === "label" && text) toggle({ at, text });
    else if (tool === "label") this.#askForLabel();
    else if (tail && String(tail) !== String(at)) toggle({ at: tail, to: at });
    else this.#context.redraw();
  }

  #addStep(at: Note["at"]): void {
    // The new step must be on show.
    this.#set("at", undefined);
    this.#set("walk", `${this.#context.shared.settings.walk ?? ""} ${spellPoint(at)}`.trim());
  }

  #askForLabel(): void {
    this.#context.announce(ANNOTATE_WORDS[this.#context.language].how.label);
    this.#labelField.value?.focus();
  }

  #setMarks(marks: Marks): void {
    this.#set("marks", spellMarks(marks) || undefined);
  }

  #menu(name: "verdict" | "rulers" | "coordinates"): TemplateResult {
    const { label, values } = ANNOTATE_WORDS[this.#context.language].menus[name];
    // A prefix stops an object from putting whole numbers before its other keys.
    const choices = Object.fromEntries(values.map(([value, text]) => [`=${value}`, text]));
    return labelled(
      label,
      dropDown(label, choices, `=${this.#context.shared.settings[name]}`, (key) =>
        this.#set(name, key.slice(1)),
      ),
    );
  }

  #subjectMenu(): TemplateResult {
    const { shared, language } = this.#context;
    const { label, values } = ANNOTATE_WORDS[language].subjects;
    const { view, overlay, walk } = shared.settings;
    const choose = (key: string): void => {
      const [view, overlay] = key.split(" ");
      const { spec } = shared;
      if (view === "walk" && !walk) this.#set("walk", spellPoint(rowCol(spec, spec.start ?? 0)));
      this.#set("overlay", overlay);
      this.#set("view", view);
    };
    return labelled(
      label,
      dropDown(label, values, view === "board" && overlay ? `board ${overlay}` : view, choose),
    );
  }

  #field(name: "caption" | "marks" | "walk" | "listing"): TemplateResult {
    const [label, placeholder] = ANNOTATE_WORDS[this.#context.language].fields[name];
    const onInput = ({ target }: Event): void => {
      const { value } = target as HTMLTextAreaElement;
      this.#typed.set(name, value);
      if (name !== "walk") this.#goToPreview();
      this.#context.annotate(name, value || undefined);
    };
    const text = this.#typed.get(name) ?? this.#context.shared.state[name] ?? "";
    const box = html`<textarea id="own-${name}" rows="1" spellcheck="false" autocapitalize="off" placeholder=${placeholder}
      .value=${live(text)} @input=${onInput}></textarea>`;
    return html`<section><div class="heading"><label for="own-${name}">${label}</label></div>${fitted(text || placeholder || "", box)}</section>`;
  }

  #tools(): TemplateResult {
    const context = this.#context;
    const words = ANNOTATE_WORDS[context.language];
    const { settings, isSearch } = context.shared;
    const { step, ...marks } = words.tools;
    const tools: Record<string, string> = settings.view === "walk" ? { step, ...marks } : marks;
    const act = (change: () => unknown): void => {
      change();
      context.redraw();
    };
    const choose = (tool: string): void => {
      this.#tool = tool as Tool;
      this.#tail = undefined;
      context.redraw();
    };
    const canTime = isSearch || settings.view === "walk";
    if (!canTime) this.#isTimed = false;
    return html`${segments(words.toolsLabel, tools, this.#tool, choose)}
      <div class="options">
        ${
          this.#tool === "label"
            ? html`<input ${ref(this.#labelField)} class="label-text" type="text" maxlength=${MAX_LABEL_LENGTH} aria-label=${words.labelText} placeholder=${words.labelText}
                .value=${live(this.#label)} @input=${({ target }: Event) => (this.#label = (target as HTMLInputElement).value)} />`
            : nothing
        }
        ${
          canTime && this.#tool !== "step"
            ? html`<label class="check"><input type="checkbox" .checked=${live(this.#isTimed)} @change=${() => act(() => (this.#isTimed = !this.#isTimed))} />${isSearch ? words.fromCall : words.fromStep}</label>`
            : nothing
        }
      </div>`;
  }

  render(): TemplateResult {
    const { shared, language } = this.#context;
    const words = ANNOTATE_WORDS[language];
    // What changes with a click comes after the board, which then stays under the pointer.
    return html`<div class="preview marking" role="group" aria-label=${words.board}>
        ${this.#tools()}${this.#figure}
        <div class="options"><p class="muted">${this.#tail ? words.arrowHead : words.how[this.#tool]}</p>
          ${shared.settings.marks ? linkButton(words.clear, () => this.#setMarks([])) : nothing}</div>
      </div>
      <div class="settings">
        <div class="options">${this.#subjectMenu()}${this.#menu("verdict")}${this.#menu("rulers")}${this.#menu("coordinates")}</div>
        ${shared.settings.view === "walk" ? this.#field("walk") : nothing}
        ${this.#field("caption")}${this.#field("marks")}${shared.isSearch ? this.#field("listing") : nothing}
        <p class="muted small">${words.about}</p>
      </div>`;
  }
}
