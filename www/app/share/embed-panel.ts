// The figure for a post: a live preview, the two snippets, and a file of its own.

import { html, nothing, type TemplateResult } from "lit";
import type { Attributes } from "../../elements/attributes";
import { download } from "../download";
import { writeLink } from "../link";
import { codeField } from "./code-field";
import { isScriptHosted, PAGE_ADDRESS, SCRIPT_ADDRESS, scriptSource } from "./hosting";
import { checkbox, choice, type Desk, playback } from "./options";
import { elementSnippet, iframeSnippet, wholePage } from "./snippets";

export class EmbedPanel {
  readonly #desk: Desk;
  readonly #preview: HTMLElement;
  #shown: Attributes = {};
  #iframe = "";
  #isHosted = true;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#preview = document.createElement(`gridwalk-${desk.subject.figure.name}`);
    void isScriptHosted().then((isHosted) => {
      this.#isHosted = isHosted;
      desk.requestUpdate();
    });
  }

  /** The preview is a real element, given just the attributes that the snippet has. */
  #follow(attributes: Attributes): void {
    const changed = Object.entries(attributes).filter(
      ([name, value]) => value !== this.#shown[name],
    );
    if (changed.length === 0) return;
    this.#shown = attributes;
    for (const [name, value] of changed) {
      if (value === undefined) this.#preview.removeAttribute(name);
      else this.#preview.setAttribute(name, value);
    }
    const { figure, title } = this.#desk.subject;
    void writeLink({ puzzle: figure.name }, attributes).then((fragment) => {
      if (attributes !== this.#shown) return;
      this.#iframe = iframeSnippet(
        `${PAGE_ADDRESS}${fragment}&embed`,
        title,
        attributes.controls === undefined,
      );
      this.#desk.requestUpdate();
    });
  }

  async #save(name: string, write: (source: string) => string): Promise<void> {
    try {
      await download(name, new TextEncoder().encode(write(await scriptSource())));
      this.#desk.announce(this.#desk.share.saved(name));
    } catch {
      this.#desk.report(this.#desk.share.noScript);
    }
  }

  render(): TemplateResult {
    const desk = this.#desk;
    const { share, subject } = desk;
    const { attributes, choices, figure, title } = subject;
    this.#follow(attributes);
    const savePage = (): Promise<void> =>
      this.#save(`${subject.name}.html`, (source) =>
        wholePage(source, title, choices.lang, figure.name, attributes),
      );
    return html`<div class="preview" role="group" aria-label=${share.preview}>${this.#preview}</div>
      <div class="settings">
        <div class="options">${choice(desk, "controls")}${choice(desk, "theme")}${choice(desk, "lang")}</div>
        <div class="options">${attributes.view === "play" ? nothing : checkbox(desk, "loops")}${checkbox(desk, "editable")}${checkbox(desk, "linksBack")}</div>
        ${choices.loops && attributes.view !== "race" ? playback(desk) : nothing}
        ${codeField(desk, share.element, elementSnippet(SCRIPT_ADDRESS, figure.name, attributes), 5)}
        ${codeField(desk, share.iframe, this.#iframe, 3)}
        <div class="options"><button @click=${savePage}>${share.savePage}</button><span class="muted">${share.worksOffline}</span></div>
      </div>
      ${
        this.#isHosted
          ? nothing
          : html`<div class="advice"><p>${share.whatToHost}</p>
              <button @click=${() => this.#save("gridwalk.js", (source) => source)}>${share.saveScript}</button></div>`
      }`;
  }
}
