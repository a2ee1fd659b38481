// PNG, SVG and GIF, for sites that allow no scripts.

import { html, nothing, type TemplateResult } from "lit";
import { type Palette, paletteOf } from "../../board/palette";
import { download } from "../../figure/controls/download";
import { searchSettingOf } from "../../state/settings";
import { gifOf } from "../pictures/gif";
import { MAX_FRAMES, type Reel, searchReel, walkReel } from "../pictures/reel";
import { type Plate, Sheet } from "../pictures/sheet";
import type { ShareContext } from "./context";
import { checkbox, choice, playback } from "./options";
import { SHARE_WORDS } from "./words";

type Make = (signal: AbortSignal) => Promise<Uint8Array>;

export class PicturePanel {
  readonly #context: ShareContext;
  readonly #still = document.createElement("canvas");
  #drawn: unknown;
  #making: { controller: AbortController; share: number } | undefined;
  /** The last GIF's address. It stays on view, where a phone can save it by a long press. */
  #gif: string | undefined;

  constructor(context: ShareContext) {
    this.#context = context;
    this.#still.role = "img";
  }

  stop(): void {
    this.#making?.controller.abort();
    if (this.#gif) URL.revokeObjectURL(this.#gif);
    this.#gif = undefined;
  }

  get #palette(): Palette {
    const { theme } = this.#context.shared.choices;
    const probe = Object.assign(document.createElement("div"), { className: theme });
    document.body.append(probe);
    const palette = paletteOf(probe);
    probe.remove();
    return palette;
  }

  #captioned(plate: Plate): Plate {
    return this.#context.shared.choices.hasCaption ? plate : { ...plate, caption: "" };
  }

  #progress(share: number): void {
    if (this.#making) this.#making.share = share;
    this.#context.redraw();
  }

  #reel(signal: AbortSignal): Promise<Reel> {
    const { shared } = this.#context;
    const { puzzle, settings, choices, isSearch, walk } = shared;
    const { from, to, speed } = choices;
    if (!isSearch) return walkReel(shared, walk ?? new Uint32Array(), speed, signal);
    const hasHeat = settings.panels?.includes("heat") ?? false;
    const range = { setting: searchSettingOf(puzzle, settings), from, to, hasHeat };
    return searchReel(shared, range, speed, signal, (share) => this.#progress(share));
  }

  async #animate(signal: AbortSignal): Promise<Uint8Array> {
    const zoom = this.#context.shared.plates[0]?.zoom;
    const bytes = await gifOf(
      await this.#reel(signal),
      ({ scene, caption }) => this.#captioned({ scene: scene(), caption, zoom }),
      this.#palette,
      signal,
      (share) => this.#progress(share),
    );
    this.#gif = URL.createObjectURL(new Blob([bytes as BlobPart], { type: "image/gif" }));
    return bytes;
  }

  async #save(ending: string, make: Make): Promise<void> {
    const context = this.#context;
    const name = context.shared.name + ending;
    this.stop();
    const making = { controller: new AbortController(), share: 0 };
    const { signal } = making.controller;
    this.#making = making;
    context.announce(SHARE_WORDS[context.language].making);
    try {
      await download(name, await make(signal), signal);
      context.announce(SHARE_WORDS[context.language].saved(name));
    } catch (error) {
      if (signal.aborted) context.announce(SHARE_WORDS[context.language].cancelled);
      else context.report(error);
    }
    if (this.#making === making) this.#making = undefined;
    context.redraw();
  }

  #animation(): TemplateResult {
    const context = this.#context;
    const { shared } = context;
    const words = SHARE_WORDS[context.language];
    if (!shared.isSearch && !shared.walk)
      return html`<p class="muted">${words.nothingToAnimate}</p>`;
    const making = this.#making;
    const act = (): unknown =>
      making ? making.controller.abort() : this.#save(".gif", (signal) => this.#animate(signal));
    return html`${playback(context)}
      <div class="options">
        <button @click=${act}>${making ? words.cancel : words.saveGif}</button>
        ${making ? html`<progress aria-label=${words.making} value=${making.share}></progress>` : nothing}
      </div>
      <p class="muted small">${words.framesNote(MAX_FRAMES)}</p>`;
  }

  get #plates(): [Plate, ...Plate[]] {
    return this.#context.shared.plates.map((plate) => this.#captioned(plate)) as [
      Plate,
      ...Plate[],
    ];
  }

  get #description(): string {
    const { title, plates } = this.#context.shared;
    return [title, ...plates.map(({ caption }) => caption)].join(". ");
  }

  #sheet(): Sheet {
    return new Sheet(this.#plates, this.#palette);
  }

  /** Draws the preview again if the choices have changed. */
  follow(): void {
    const { choices } = this.#context.shared;
    if (this.#drawn === choices) return;
    this.stop();
    this.#drawn = choices;
    this.#still.ariaLabel = this.#description;
    this.#sheet().onCanvas(this.#plates, 2, this.#still);
  }

  render(): TemplateResult {
    const context = this.#context;
    const { shared } = context;
    const words = SHARE_WORDS[context.language];
    const plates = this.#plates;
    const still = (label: string, ending: string, make: Make): TemplateResult =>
      html`<button @click=${() => this.#save(ending, make)}>${label}</button>`;
    return html`<div class="preview picture">${this.#gif ? html`<img src=${this.#gif} alt=${words.animation} />` : this.#still}</div>
      <div class="settings">
        <div class="options">${choice(context, "theme")}${checkbox(context, "hasCaption")}</div>
        <section>
          <h3 class="heading">${words.still}</h3>
          <div class="options">
            ${still("PNG", ".png", () => this.#sheet().png(plates, 1))}
            ${still("PNG 2×", "@2x.png", () => this.#sheet().png(plates, 2))}
            ${still("SVG", ".svg", async () => new TextEncoder().encode(this.#sheet().svg(plates, this.#description)))}
          </div>
        </section>
        <section><h3 class="heading">${shared.isSearch ? words.searchAnimation : words.walkAnimation}</h3>${this.#animation()}</section>
      </div>`;
  }
}
