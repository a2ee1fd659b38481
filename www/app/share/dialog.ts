// Share & embed.

import { html, nothing, render } from "lit";
import { iconButton, problemAlert, segments } from "../../elements/controls";
import { describeError, type Words } from "../../i18n";
import { PAGE_WORDS, type PageWords } from "../../i18n/page";
import { writeLink } from "../link";
import { codeField } from "./code-field";
import { EmbedPanel } from "./embed-panel";
import { PAGE_ADDRESS } from "./hosting";
import type { Desk } from "./options";
import { PicturePanel } from "./picture-panel";
import type { Choices, Subject } from "./subject";

export class ShareDialog implements Desk {
  readonly subject: Subject;
  readonly words: Words;
  readonly share: PageWords["share"];
  readonly #dialog = document.createElement("dialog");
  readonly #panels: { embed: EmbedPanel; pictures: PicturePanel };
  #panel: "embed" | "pictures" = "embed";
  #link = "";
  #problem: unknown;
  #announcement = "";

  constructor(subject: Subject) {
    this.subject = subject;
    this.words = subject.figure.words;
    this.share = PAGE_WORDS[subject.figure.language].share;
    this.#panels = { embed: new EmbedPanel(this), pictures: new PicturePanel(this) };
  }

  async open(): Promise<void> {
    const dialog = this.#dialog;
    this.#link =
      PAGE_ADDRESS + (await writeLink({ puzzle: this.subject.figure.name }, this.subject.state));
    dialog.setAttribute("aria-labelledby", "share-title");
    dialog.onclose = () => {
      this.#panels.pictures.stop();
      dialog.remove();
    };
    dialog.onpointerdown = ({ target }) => target === dialog && dialog.close();
    // The page would take a paste for a new puzzle.
    dialog.onpaste = (event) => event.stopPropagation();
    document.body.append(dialog);
    this.requestUpdate();
    dialog.showModal();
  }

  choose(choices: Partial<Choices>): void {
    this.subject.choices = { ...this.subject.choices, ...choices };
    this.report(undefined);
  }

  report(problem: unknown): void {
    this.#problem = problem;
    this.requestUpdate();
  }

  announce(text: string): void {
    this.#announcement = text;
    this.report(undefined);
  }

  requestUpdate(): void {
    if (!this.#dialog.isConnected) return;
    const { words, share } = this;
    const show = (panel: "embed" | "pictures"): void => {
      this.#panel = panel;
      this.announce("");
    };
    render(
      html`<div class="share">
        <div class="title"><h2 id="share-title">${share.title}</h2>${iconButton("no", words.close, () => this.#dialog.close())}</div>
        ${codeField(this, share.link, this.#link, 1)}
        <div class="title">${segments(share.kind, share.kinds, this.#panel, show)}<p class="muted" role="status">${this.#announcement}</p></div>
        ${this.#problem === undefined ? nothing : problemAlert(describeError(words, this.#problem))}
        <div class="panel">${this.#panels[this.#panel].render()}</div>
      </div>`,
      this.#dialog,
    );
  }
}
