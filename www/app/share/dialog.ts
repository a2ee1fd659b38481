// Share & embed.

import { html, nothing, render } from "lit";
import { iconButton, problemAlert, segments } from "../../figure/controls";
import { CONTROL_WORDS } from "../../figure/controls/words";
import { writeLink } from "../../state/link";
import type { Language } from "../../words/language";
import { describeProblem } from "../../words/problem";
import { codeField } from "./code-field";
import type { ShareContext } from "./context";
import { EmbedPanel } from "./embed-panel";
import { PAGE_ADDRESS } from "./hosting";
import { PicturePanel } from "./picture-panel";
import type { Choices, SharedFigure } from "./shared-figure";
import { SHARE_WORDS } from "./words";

export class ShareDialog implements ShareContext {
  readonly shared: SharedFigure;
  readonly language: Language;
  readonly #dialog = document.createElement("dialog");
  readonly #panels: { embed: EmbedPanel; pictures: PicturePanel };
  #panel: "embed" | "pictures" = "embed";
  #link = "";
  #problem: unknown;
  #announcement = "";

  constructor(shared: SharedFigure) {
    this.shared = shared;
    this.language = shared.language;
    this.#panels = { embed: new EmbedPanel(this), pictures: new PicturePanel(this) };
  }

  async open(): Promise<void> {
    const dialog = this.#dialog;
    this.#link =
      PAGE_ADDRESS + (await writeLink({ puzzle: this.shared.puzzle.name }, this.shared.state));
    dialog.setAttribute("aria-labelledby", "share-title");
    dialog.onclose = () => {
      this.#panels.pictures.stop();
      dialog.remove();
    };
    dialog.onpointerdown = ({ target }) => target === dialog && dialog.close();
    // The page would take a paste for a new puzzle.
    dialog.onpaste = (event) => event.stopPropagation();
    document.body.append(dialog);
    this.redraw();
    dialog.showModal();
  }

  choose(choices: Partial<Choices>): void {
    this.shared.choices = { ...this.shared.choices, ...choices };
    this.report(undefined);
  }

  report(problem: unknown): void {
    this.#problem = problem;
    this.redraw();
  }

  announce(text: string): void {
    this.#announcement = text;
    this.report(undefined);
  }

  redraw(): void {
    if (!this.#dialog.isConnected) return;
    const { language } = this;
    const words = SHARE_WORDS[language];
    this.#panels[this.#panel].follow();
    const show = (panel: "embed" | "pictures"): void => {
      this.#panel = panel;
      this.announce("");
    };
    render(
      html`<div class="share">
        <div class="title"><h2 id="share-title">${words.title}</h2>${iconButton("no", CONTROL_WORDS[language].close, () => this.#dialog.close())}</div>
        ${codeField(this, words.link, this.#link, 1)}
        <div class="title">${segments(words.kind, words.kinds, this.#panel, show)}<p class="muted" role="status">${this.#announcement}</p></div>
        ${this.#problem === undefined ? nothing : problemAlert(describeProblem(this.#problem)[language])}
        <div class="panel">${this.#panels[this.#panel].render()}</div>
      </div>`,
      this.#dialog,
    );
  }
}
