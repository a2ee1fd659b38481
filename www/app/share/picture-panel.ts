// PNG, SVG and GIF, for sites that allow no scripts.

import { html, nothing, type TemplateResult } from "lit";
import type { Palette } from "../../board/palette";
import { download } from "../../figure/controls/download";
import { searchSettingOf } from "../../state/settings";
import { gifOf } from "../pictures/gif";
import { MAX_FRAMES, type Reel, searchReel, walkReel } from "../pictures/reel";
import { type Plate, Sheet } from "../pictures/sheet";
import { paletteOfTheme } from "../pictures/theme";
import type { ShareContext } from "./context";
import { checkbox, choice, playback } from "./options";
import { dropSecondClick } from "./second-click";
import { SHARE_WORDS } from "./words";

/** In pixels. A larger preview is sharp enough as it is, and slow to encode. */
const LARGEST_DOUBLED = 700;

/** A phone saves a picture by a long press only if it has a `data:` address. */
function dataAddress(bytes: Uint8Array, type: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes as BlobPart], { type }));
  });
}

export class PicturePanel {
  readonly #context: ShareContext;
  /** The choices that the still picture was drawn for. */
  #drawn = "";
  #still = "";
  /** It stays on view, where a phone can save it. */
  #gif: string | undefined;
  #making: { controller: AbortController; share: number } | undefined;

  constructor(context: ShareContext) {
    this.#context = context;
  }

  stop(): void {
    this.#making?.controller.abort();
  }

  /** Takes the last GIF off view. One that is being made goes on. */
  showStill(): void {
    this.#gif = undefined;
  }

  get #palette(): Palette {
    return paletteOfTheme(this.#context.shared.choices.theme);
  }

  async #reel(signal: AbortSignal, onProgress: (share: number) => void): Promise<Reel> {
    const context = this.#context;
    const { puzzle, spec, settings, choices, isSearch, walk } = context.shared;
    const { from, to, speed, lang } = choices;
    const pictured = { puzzle, spec, language: lang };
    if (!isSearch) return walkReel(pictured, walk ?? new Uint32Array(), speed, signal);
    const hasHeat = settings.panels?.includes("heat") ?? false;
    const range = { setting: searchSettingOf(puzzle, settings), from, to, hasHeat };
    const reel = await searchReel(pictured, range, speed, signal, onProgress);
    if (reel.lastCall < to) context.endAt(reel.lastCall);
    return reel;
  }

  async #offer(ending: string, bytes: Uint8Array, signal?: AbortSignal): Promise<void> {
    const context = this.#context;
    const name = context.shared.name + ending;
    await download(name, bytes, signal);
    context.announce(SHARE_WORDS[context.language].pictureReady(name));
  }

  async #makeStill(ending: string, make: (sheet: Sheet) => Promise<Uint8Array>): Promise<void> {
    dropSecondClick();
    this.showStill();
    try {
      await this.#offer(ending, await make(this.#sheet()));
    } catch (error) {
      this.#context.report(error);
    }
  }

  async #makeGif(button: HTMLElement): Promise<void> {
    if (this.#making) return;
    dropSecondClick();
    // Safari leaves the focus in a field when a button is pressed, with its number not yet taken.
    button.focus();
    const context = this.#context;
    const words = SHARE_WORDS[context.language];
    const { plates, choices } = context.shared;
    const [zoom, palette] = [plates[0]?.zoom, this.#palette];
    const making = { controller: new AbortController(), share: 0 };
    const { signal } = making.controller;
    const onProgress = (share: number): void => {
      making.share = share;
      context.redraw();
    };
    this.#making = making;
    context.announce("");
    try {
      const bytes = await gifOf(
        await this.#reel(signal, onProgress),
        ({ scene, caption }) => ({
          scene: scene(),
          caption: choices.hasCaption ? caption : "",
          zoom,
        }),
        palette,
        signal,
        onProgress,
      );
      this.#gif = await dataAddress(bytes, "image/gif");
      await this.#offer(".gif", bytes, signal);
    } catch (error) {
      if (signal.aborted) context.announce(words.cancelled);
      else context.report(error);
    }
    this.#making = undefined;
    context.redraw();
  }

  #animation(): TemplateResult {
    const context = this.#context;
    const { shared } = context;
    const words = SHARE_WORDS[context.language];
    if (!shared.isSearch && !shared.walk)
      return html`<p class="muted">${words.nothingToAnimate}</p>`;
    const making = this.#making;
    const cancel = ({ currentTarget }: Event): void => {
      // The button is about to go, and the keyboard must not lose its place.
      (currentTarget as HTMLElement).parentElement?.querySelector("button")?.focus();
      making?.controller.abort();
    };
    return html`${playback(context)}
      <div class="options">
        <button aria-disabled=${making !== undefined}
          @click=${(event: Event) => this.#makeGif(event.currentTarget as HTMLElement)}>${words.saveGif}</button>
        ${
          making
            ? html`<progress aria-label=${words.making} value=${making.share}></progress>
                <button @click=${cancel}>${words.cancel}</button>`
            : nothing
        }
      </div>
      <p class="muted small">${words.framesNote(MAX_FRAMES)}</p>`;
  }

  get #plates(): [Plate, ...Plate[]] {
    const { plates, choices } = this.#context.shared;
    const shown = plates.map((plate) => (choices.hasCaption ? plate : { ...plate, caption: "" }));
    return shown as [Plate, ...Plate[]];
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
    const { theme, lang, hasCaption } = this.#context.shared.choices;
    const drawn = [theme, lang, hasCaption].join();
    if (this.#drawn === drawn) return;
    this.#drawn = drawn;
    const sheet = this.#sheet();
    const scale = Math.max(sheet.width, sheet.height) > LARGEST_DOUBLED ? 1 : 2;
    // Unlike `toBlob`, this does not wait for idle time, of which a playing figure leaves none.
    this.#still = sheet.onCanvas(this.#plates, scale).canvas.toDataURL();
  }

  render(): TemplateResult {
    const context = this.#context;
    const { shared } = context;
    const words = SHARE_WORDS[context.language];
    const plates = this.#plates;
    const still = (
      label: string,
      ending: string,
      make: (sheet: Sheet) => Promise<Uint8Array>,
    ): TemplateResult =>
      html`<button @click=${() => this.#makeStill(ending, make)}>${label}</button>`;
    const src = this.#gif ?? this.#still;
    const alt = this.#gif ? words.animation : this.#description;
    return html`<div class="preview picture"><img src=${src} alt=${alt} /></div>
      <div class="settings">
        <div class="options">${choice(context, "theme")}${choice(context, "lang")}${checkbox(context, "hasCaption")}</div>
        <section class="still">
          <h3>${words.still}</h3>
          <div class="options">
            ${still("PNG", ".png", (sheet) => sheet.png(plates, 1))}
            ${still("PNG 2×", "@2x.png", (sheet) => sheet.png(plates, 2))}
            ${still("SVG", ".svg", async (sheet) => new TextEncoder().encode(sheet.svg(plates, this.#description)))}
          </div>
        </section>
        <section><h3>${shared.isSearch ? words.searchAnimation : words.walkAnimation}</h3>${this.#animation()}</section>
      </div>`;
  }
}
