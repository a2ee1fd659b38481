// The tour as a matrix or a list of moves, to copy or to save.

import { html, nothing, type TemplateResult } from "lit";
import { chore } from "../../api/chores";
import type { Input } from "../../api/jobs";
import type { Size } from "../../board/scene";
import { copyButton, menu } from "../../elements/controls";
import type { Host } from "../../elements/host";
import { Refining } from "../../elements/refining";
import type { Tool } from "../../elements/tool";
import { download } from "../download";
import { wordsOf } from "./words";

type Layout = Input<"exportTour">[3];
type Format = Input<"exportTour">[4];

const MOST_SQUARES_SHOWN = 32 * 32;
/** More than this would stall the tab on its way to the clipboard. */
const MOST_SQUARES_COPIED = 512 * 512;

export class Export implements Tool<Size> {
  readonly #host: Host;
  readonly #preview: Refining<{ size: Size; path: Uint32Array }, string>;
  #layout: Layout = "matrix";
  #format: Format = "txt";
  #saving: AbortController | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.#preview = new Refining(host, {
      keyOf: ({ path }) => [path, this.#layout, this.#format],
      find: ({ size, path }) => this.#text(size, path),
      isSettled: () => true,
    });
    host.addController({ hostDisconnected: () => this.#saving?.abort() });
  }

  #bytes({ rows, cols }: Size, path: Uint32Array, signal?: AbortSignal): Promise<Uint8Array> {
    return chore(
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
    this.#host.requestUpdate();
    try {
      await download(name, await this.#bytes(size, path, signal), signal);
    } catch (error) {
      if (!signal.aborted) this.#host.report(error);
    }
    this.#saving = undefined;
    this.#host.requestUpdate();
  }

  details(size: Size): TemplateResult | undefined {
    const host = this.#host;
    if (host.answer?.verdict !== "yes") return undefined;
    const { path } = host.answer;
    const words = wordsOf(host);

    const setLayout = (layout: Layout): void => {
      this.#layout = layout;
      host.requestUpdate();
    };
    const setFormat = (format: Format): void => {
      this.#format = format;
      host.requestUpdate();
    };
    const save = (): unknown => (this.#saving ? this.#saving.abort() : this.#save(size, path));
    if (path.length <= MOST_SQUARES_SHOWN) this.#preview.follow({ size, path });
    return html`<section class="export">
      <div class="heading">
        <span class="group">
          ${menu(words.exportLayout, words.layouts, this.#layout, setLayout)}
          ${menu(words.exportFormat, { txt: words.plainText, csv: "CSV", json: "JSON" }, this.#format, setFormat)}
        </span>
        <span class="actions"><button class="link" @click=${save}>${this.#saving ? words.cancelSaving : words.save}</button>
        ${path.length <= MOST_SQUARES_COPIED ? copyButton(host, host.words.copy, () => this.#text(size, path)) : nothing}</span>
      </div>
      ${path.length <= MOST_SQUARES_SHOWN ? html`<pre tabindex="0" role="group" aria-label=${words.layouts[this.#layout]}>${this.#preview.result}</pre>` : nothing}
    </section>`;
  }
}
