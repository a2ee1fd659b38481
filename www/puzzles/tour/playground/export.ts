// The tour as a matrix or a list of moves, to copy or to save.

import { html, nothing, type TemplateResult } from "lit";
import type { Input } from "../../../api/jobs";
import { offload } from "../../../api/offload";
import type { Size } from "../../../board/grid";
import { copyButton, dropDown } from "../../../figure/controls";
import { download } from "../../../figure/controls/download";
import { CONTROL_WORDS } from "../../../figure/controls/words";
import type { Display } from "../../../figure/display";
import type { Tool, ToolInput } from "../../../figure/tool";
import type { CoreAnswer } from "../../../generated/core";
import { Refining } from "../../../state/refining";
import { TOOL_WORDS } from "./words";

type Layout = Input<"exportTour">[3];
type Format = Input<"exportTour">[4];

const MAX_SQUARES_SHOWN = 32 * 32;
/** More than this would stall the tab on its way to the clipboard. */
const MAX_SQUARES_COPIED = 512 * 512;

export class Export implements Tool {
  readonly #display: Display;
  readonly #preview: Refining<{ size: Size; path: Uint32Array }, string>;
  #previewed: { size: Size; path: Uint32Array } | undefined;
  #layout: Layout = "matrix";
  #format: Format = "txt";
  #saving: AbortController | undefined;

  constructor(display: Display) {
    this.#display = display;
    this.#preview = new Refining(display, {
      keyOf: ({ path }) => [path, this.#layout, this.#format],
      find: ({ size, path }) => this.#text(size, path),
      isSettled: () => true,
    });
  }

  follow({ spec, answer, showsDetails }: ToolInput): void {
    const path = showsDetails && answer?.verdict === "yes" ? answer.path : undefined;
    this.#previewed =
      spec && path && path.length <= MAX_SQUARES_SHOWN ? { size: spec, path } : undefined;
    this.#preview.follow(this.#previewed);
    if (!spec) this.#saving?.abort();
  }

  #bytes({ rows, cols }: Size, path: Uint32Array, signal?: AbortSignal): Promise<Uint8Array> {
    return offload(
      { name: "exportTour", input: [rows, cols, path, this.#layout, this.#format] },
      path.length,
      signal,
    );
  }

  async #text(size: Size, path: Uint32Array): Promise<string> {
    return new TextDecoder().decode(await this.#bytes(size, path));
  }

  async #save(size: Size, path: Uint32Array): Promise<void> {
    const name = `tour-${size.rows}x${size.cols}-${this.#layout}.${this.#format}`;
    this.#saving = new AbortController();
    const { signal } = this.#saving;
    this.#display.redraw();
    try {
      await download(name, await this.#bytes(size, path, signal), signal);
    } catch (error) {
      if (!signal.aborted) this.#display.report(error);
    }
    this.#saving = undefined;
    this.#display.redraw();
  }

  offer(): string {
    return TOOL_WORDS[this.#display.language].export;
  }

  details(size: Size, answer: CoreAnswer | undefined): TemplateResult {
    const display = this.#display;
    const path = answer?.verdict === "yes" ? answer.path : new Uint32Array();
    const cells = size.rows * size.cols;
    const words = TOOL_WORDS[display.language];
    const choose = (layout: Layout, format: Format): void => {
      this.#layout = layout;
      this.#format = format;
      this.#preview.follow(this.#previewed);
      display.redraw();
    };
    const save = (): unknown => (this.#saving ? this.#saving.abort() : this.#save(size, path));
    return html`<section class="export">
      <div class="heading">
        <span class="group">
          ${dropDown(words.exportLayout, words.layouts, this.#layout, (layout) => choose(layout, this.#format))}
          ${dropDown(words.exportFormat, { txt: words.plainText, csv: "CSV", json: "JSON" }, this.#format, (format) => choose(this.#layout, format))}
        </span>
        <span class="group"><button class="link" ?disabled=${path.length === 0} @click=${save}>${this.#saving ? words.cancelSaving : words.save}</button>
        ${cells <= MAX_SQUARES_COPIED ? copyButton(display, CONTROL_WORDS[display.language].copy, () => this.#text(size, path), path.length === 0) : nothing}</span>
      </div>
      ${cells <= MAX_SQUARES_SHOWN ? html`<pre tabindex="0" role="group" aria-label=${words.layouts[this.#layout]}>${answer && path.length === 0 ? words.noTour : this.#preview.result}</pre>` : nothing}
    </section>`;
  }
}
