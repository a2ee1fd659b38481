// PNG, SVG and GIF, for sites that allow no scripts.

import { html, nothing, type TemplateResult } from "lit";
import { type Palette, paletteOf } from "../../board/palette";
import { download } from "../download";
import { gifOf } from "../pictures/gif";
import { MOST_FRAMES, type Reel, searchReel, walkReel } from "../pictures/reel";
import { type Plate, Sheet } from "../pictures/sheet";
import { checkbox, choice, type Desk, playback } from "./options";

type Make = (signal: AbortSignal) => Promise<Uint8Array>;

export class PicturePanel {
  readonly #desk: Desk;
  readonly #still = document.createElement("canvas");
  #drawn: unknown;
  #making: { controller: AbortController; share: number } | undefined;
  /** The last GIF's address. It stays on view, where a phone can save it by a long press. */
  #gif: string | undefined;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#still.role = "img";
  }

  stop(): void {
    this.#making?.controller.abort();
    if (this.#gif) URL.revokeObjectURL(this.#gif);
    this.#gif = undefined;
  }

  get #palette(): Palette {
    const { theme } = this.#desk.subject.choices;
    const probe = Object.assign(document.createElement("div"), { className: theme });
    document.body.append(probe);
    const palette = paletteOf(probe);
    probe.remove();
    return palette;
  }

  #captioned(plate: Plate): Plate {
    return this.#desk.subject.choices.hasCaption ? plate : { ...plate, caption: "" };
  }

  #progress(share: number): void {
    if (this.#making) this.#making.share = share;
    this.#desk.requestUpdate();
  }

  #reel(signal: AbortSignal): Promise<Reel> {
    const { figure, puzzle, state, choices, isSearch } = this.#desk.subject;
    const { teaching } = figure;
    const { from, to, speed } = choices;
    if (!isSearch)
      return walkReel(figure, puzzle, this.#desk.subject.walk ?? new Uint32Array(), speed, signal);
    const setting = state[teaching.attribute] ?? teaching.defaultSetting;
    const range = { setting, from, to, hasHeat: state.panels?.includes("heat") ?? false };
    return searchReel(figure, puzzle, range, speed, signal, (share) => this.#progress(share));
  }

  async #animate(signal: AbortSignal): Promise<Uint8Array> {
    const zoom = this.#desk.subject.plates[0]?.zoom;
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
    const desk = this.#desk;
    const name = desk.subject.name + ending;
    this.stop();
    const making = { controller: new AbortController(), share: 0 };
    const { signal } = making.controller;
    this.#making = making;
    desk.announce(desk.share.making);
    try {
      await download(name, await make(signal), signal);
      desk.announce(desk.share.saved(name));
    } catch (error) {
      if (signal.aborted) desk.announce(desk.share.cancelled);
      else desk.report(error);
    }
    if (this.#making === making) this.#making = undefined;
    desk.requestUpdate();
  }

  #animation(): TemplateResult {
    const desk = this.#desk;
    const { share, subject } = desk;
    if (!subject.isSearch && !subject.walk)
      return html`<p class="muted">${share.nothingToAnimate}</p>`;
    const making = this.#making;
    const act = (): unknown =>
      making ? making.controller.abort() : this.#save(".gif", (signal) => this.#animate(signal));
    return html`${playback(desk)}
      <div class="options">
        <button @click=${act}>${making ? share.cancel : share.saveGif}</button>
        ${making ? html`<progress aria-label=${share.making} value=${making.share}></progress>` : nothing}
      </div>
      <p class="muted small">${share.framesNote(MOST_FRAMES)}</p>`;
  }

  render(): TemplateResult {
    const desk = this.#desk;
    const { share, subject } = desk;
    const plates = subject.plates.map((plate) => this.#captioned(plate)) as [Plate, ...Plate[]];
    const sheet = (): Sheet => new Sheet(plates, this.#palette);
    const description = [subject.title, ...subject.plates.map(({ caption }) => caption)].join(". ");
    if (this.#drawn !== subject.choices) {
      this.stop();
      this.#drawn = subject.choices;
      this.#still.ariaLabel = description;
      sheet().onCanvas(plates, 2, this.#still);
    }
    const still = (label: string, ending: string, make: Make): TemplateResult =>
      html`<button @click=${() => this.#save(ending, make)}>${label}</button>`;
    return html`<div class="preview picture">${this.#gif ? html`<img src=${this.#gif} alt=${share.animation} />` : this.#still}</div>
      <div class="settings">
        <div class="options">${choice(desk, "theme")}${checkbox(desk, "hasCaption")}</div>
        <section>
          <h3 class="heading">${share.still}</h3>
          <div class="options">
            ${still("PNG", ".png", () => sheet().png(plates, 1))}
            ${still("PNG 2×", "@2x.png", () => sheet().png(plates, 2))}
            ${still("SVG", ".svg", async () => new TextEncoder().encode(sheet().svg(plates, description)))}
          </div>
        </section>
        <section><h3 class="heading">${subject.isSearch ? share.searchAnimation : share.walkAnimation}</h3>${this.#animation()}</section>
      </div>`;
  }
}
