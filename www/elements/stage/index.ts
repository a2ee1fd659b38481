// The board on the page: its canvas, and the grid over it that takes pointers and keys.

import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { bindGestures, type Hands, type Stroke } from "../../board/gestures";
import type { Scene, Size } from "../../board/scene";
import { Surface } from "../../board/surface";
import { iconButton } from "../controls";
import type { FigureHost } from "../host";
import { Latest } from "../latest";
import { styled } from "../styled";
import { ariaRows, describeCell } from "./cells";
import { Keyboard, ZOOM_STEP } from "./keyboard";

/** On a larger board, screen readers are given only the cell under the cursor. */
const MOST_CELLS_LISTED = 400;

export class Stage<Puzzle extends Size> implements ReactiveController, Hands {
  readonly surface: Surface;
  readonly keyboard: Keyboard<Puzzle>;
  readonly #host: FigureHost<Puzzle>;
  readonly #connection = new Latest();
  #signal: AbortSignal | undefined;
  #grid: Element | undefined;
  #pointed: number | undefined;

  constructor(host: FigureHost<Puzzle>) {
    this.#host = host;
    this.surface = new Surface(() => host.requestUpdate());
    this.keyboard = new Keyboard(host, this.surface, (cell) => this.press(cell, false));
    host.addController(this);
  }

  hostConnected(): void {
    this.#signal = this.#connection.restart();
    this.surface.connect(this.#signal);
    if (this.#grid) bindGestures(this.#grid as HTMLElement, this.surface, this, this.#signal);
  }

  hostDisconnected(): void {
    this.#connection.stop();
  }

  hostUpdated(): void {
    const grid = this.#host.renderRoot.querySelector(".grid");
    if (!grid || grid === this.#grid) return;
    this.#grid = grid;
    this.hostConnected();
  }

  press(cell: number, mayPan = this.surface.canZoom): Stroke | undefined {
    const host = this.#host;
    this.keyboard.cursor = cell;
    this.keyboard.showCursor(false);
    host.onTap?.(cell);
    const { player } = host;
    if (player && !mayPan) {
      player.enter(cell);
      return {
        enter: (cells) => cells.map((next) => host.playing.isSteered && player.slide(next)),
        cancel: () => {},
      };
    }
    const brush =
      this.#isEditing && host.puzzle ? host.brushAt(host.puzzle, cell, mayPan) : undefined;
    if (!brush) return host.onTap && { enter: () => {}, cancel: () => {} };
    const stroke: Stroke = {
      enter: (cells) => host.puzzle && host.edit(brush(host.puzzle, cells), stroke),
      cancel: () => host.abandon(stroke),
    };
    stroke.enter([cell]);
    return stroke;
  }

  tap(cell: number): void {
    this.point(cell);
    this.press(cell, false);
  }

  touch(cell: number): void {
    if (!this.#isEditing) this.press(cell, false);
  }

  point(cell: number | undefined): void {
    if (cell === this.#pointed || !this.surface.canZoom) return;
    this.#pointed = cell;
    this.#host.requestUpdate();
  }

  get #isEditing(): boolean {
    return this.#host.isEditable && !this.#host.player;
  }

  /** When a drag is for the board. Playing takes only taps, so it leaves a host's page free to scroll. */
  get #takesTouch(): "always" | "focused" | undefined {
    const { fills, isEditable } = this.#host;
    if (fills === "page") return isEditable || this.surface.canZoom ? "always" : undefined;
    return this.#isEditing || this.surface.canZoom ? "focused" : undefined;
  }

  ownsTouch(): boolean {
    const when = this.#takesTouch;
    return when === "always" || (when === "focused" && (this.#grid?.matches(":focus") ?? false));
  }

  ownsWheel(): boolean {
    return this.#host.fills === "page";
  }

  #describe(puzzle: Puzzle, cell: number): string {
    return describeCell(this.#host, puzzle, this.surface.scene, cell);
  }

  render(puzzle: Puzzle, scene: Scene, hasAxes: boolean): TemplateResult {
    const { surface } = this;
    const host = this.#host;
    const { words } = host;
    this.keyboard.followPiece();
    if (this.keyboard.cursor >= puzzle.rows * puzzle.cols) this.keyboard.cursor = 0;
    if (this.keyboard.showsCursor)
      scene.marks.push({ glyph: "cursor", cell: this.keyboard.cursor, tone: "ink" });

    surface.hasAxes = hasAxes;
    surface.show(scene);

    const { view, canZoom } = surface;
    const isListed = puzzle.rows * puzzle.cols <= MOST_CELLS_LISTED && !view?.isZoomed;
    const { x = 0, y = 0, width = 0, height = 0 } = (isListed ? view?.box : view?.window) ?? {};
    const shown = [
      puzzle,
      words,
      scene.shades?.length,
      scene.line?.trail,
      Math.floor(scene.line?.position ?? 0),
      isListed || this.keyboard.cursor,
    ];
    return html`<div class="stage">
      ${surface.canvas}
      <div class="grid" role="grid" tabindex="0" aria-label=${host.helpOf(puzzle).name}
        aria-rowcount=${puzzle.rows} aria-colcount=${puzzle.cols} aria-readonly=${!host.isEditable && !host.player && !host.onTap}
        aria-activedescendant="cell-${this.keyboard.cursor}" data-touch=${this.#takesTouch ?? nothing}
        ${styled({ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` })}
        @keydown=${(event: KeyboardEvent) => this.keyboard.onKey(event)}
        @focus=${() => this.keyboard.showCursor(this.#grid?.matches(":focus-visible") ?? false)}
        @blur=${() => this.keyboard.showCursor(false)}>
        ${guard(shown, () => ariaRows(puzzle, (cell) => this.#describe(puzzle, cell), isListed ? undefined : this.keyboard.cursor))}
      </div>
      ${
        canZoom
          ? html`<div class="zoom">
              ${iconButton("plus", words.zoomIn, () => this.keyboard.zoom(ZOOM_STEP, false))}
              ${iconButton("minus", words.zoomOut, () => this.keyboard.zoom(1 / ZOOM_STEP, false), !view?.isZoomed)}
              ${iconButton("fit", words.zoomToFit, () => this.keyboard.zoom(0, false), !view?.isZoomed)}
            </div>`
          : nothing
      }
    </div>`;
  }

  /** One line under the board: how to edit it, or what is being pointed at. */
  hint(puzzle: Puzzle): TemplateResult {
    const host = this.#host;
    const pointed = this.#pointed ?? (this.keyboard.showsCursor ? this.keyboard.cursor : undefined);
    const isPointing =
      this.surface.canZoom && pointed !== undefined && pointed < puzzle.rows * puzzle.cols;
    const toggleKeys = (): void => {
      this.keyboard.showsKeys = !this.keyboard.showsKeys;
      host.requestUpdate();
    };
    return html`<div class="hint">
      <span class=${isPointing ? "pointed" : ""}>${isPointing ? this.#describe(puzzle, pointed) : this.#isEditing ? host.helpOf(puzzle).hint : nothing}</span>
      <button class="keys-toggle" aria-label=${host.words.keys} title=${host.words.keys}
        aria-expanded=${this.keyboard.showsKeys} @click=${toggleKeys}>?</button>
    </div>`;
  }
}
