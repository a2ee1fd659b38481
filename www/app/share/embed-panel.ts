// The figure for a post: a live preview, the two snippets, and a file of its own.

import { html, nothing, type TemplateResult } from "lit";
import { download } from "../../figure/controls/download";
import type { Attributes } from "../../state/attribute-values";
import { writeLink } from "../../state/link";
import { loadScript } from "../scripts";
import { codeField, lineField } from "./code-field";
import type { ShareContext } from "./context";
import { isScriptHosted, PAGE_ADDRESS, SCRIPT_ADDRESS } from "./hosting";
import { licencesAddress } from "./licences";
import { lengthAlert } from "./link-length";
import { checkbox, choice, playback } from "./options";
import { Preview } from "./preview";
import { dropSecondClick } from "./second-click";
import { elementSnippet, iframeSnippet, wholePage } from "./snippets";
import { SHARE_WORDS } from "./words";

export class EmbedPanel {
  readonly #context: ShareContext;
  readonly #preview: Preview;
  #shown: Attributes = {};
  #address = "";
  #iframe = "";
  #isHosted = true;

  constructor(context: ShareContext) {
    this.#context = context;
    this.#preview = new Preview(document.createElement(`gridwalk-${context.shared.puzzle.name}`));
    void isScriptHosted().then((isHosted) => {
      this.#isHosted = isHosted;
      context.redraw();
    });
  }

  follow(): void {
    const { attributes } = this.#context.shared;
    if (!this.#preview.show(attributes)) return;
    this.#shown = attributes;
    const { puzzle, title } = this.#context.shared;
    void writeLink({ puzzle: puzzle.name }, attributes).then((fragment) => {
      if (attributes !== this.#shown) return;
      this.#address = `${PAGE_ADDRESS}${fragment}&embed`;
      this.#iframe = iframeSnippet(this.#address, title, attributes.controls === undefined);
      this.#context.redraw();
    });
  }

  async #save(name: string, write: (source: string) => string): Promise<void> {
    dropSecondClick();
    try {
      await download(
        name,
        new TextEncoder().encode(write(String(await loadScript("source", "gridwalkSource")))),
      );
      this.#context.announce(SHARE_WORDS[this.#context.language].fileReady(name));
    } catch (error) {
      this.#context.report(error);
    }
  }

  render(): TemplateResult {
    const context = this.#context;
    const { shared } = context;
    const words = SHARE_WORDS[context.language];
    const { attributes, choices, puzzle, title } = shared;
    const savePage = (): Promise<void> =>
      this.#save(`${shared.name}.html`, (source) =>
        wholePage(source, title, choices.lang, puzzle.name, attributes),
      );
    return html`<div class="settings">
        <div class="options">${choice(context, "controls")}${choice(context, "theme")}${choice(context, "lang")}</div>
        <div class="options checks">${attributes.view === "play" ? nothing : checkbox(context, "loops")}${checkbox(context, "editable")}${checkbox(context, "linksBack")}</div>
        ${choices.loops && attributes.view !== "race" ? playback(context) : nothing}
        ${codeField(context, words.element, elementSnippet(SCRIPT_ADDRESS, puzzle.name, attributes))}
        ${lineField(context, words.iframe, this.#iframe)}
        ${lengthAlert(this.#address, context.language)}
        <div class="options"><button @click=${savePage}>${words.savePage}</button><span class="muted">${words.worksOffline}</span>
          <a class="link" href=${licencesAddress()} target="_blank">${words.licences}</a></div>
      </div>
      <div class="preview" role="group" aria-label=${words.preview}>${this.#preview.element}</div>
      ${
        this.#isHosted
          ? nothing
          : html`<div class="advice"><p>${words.whatToHost}</p>
              <button @click=${() => this.#save("gridwalk.js", (source) => source)}>${words.saveScript}</button></div>`
      }`;
  }
}
