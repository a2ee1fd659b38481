// The board on the page: its canvas, and the grid over it that takes pointers and keys.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { bindGestures, type PointerTarget, type Stroke } from "../../board/gestures";
import { CURSOR } from "../../board/glyphs";
import { rowCol, type Size } from "../../board/grid";
import type { Scene } from "../../board/scene";
import { Surface } from "../../board/surface";
import type { Spec } from "../../generated/core";
import { Latest } from "../../state/latest";
import type { Sentence } from "../../words/language";
import { colName, rowName } from "../../words/squares";
import { iconButton } from "../controls";
import { styled } from "../controls/styled";
import type { Display } from "../display";
import { ariaRows, stepOn } from "./cells";
import type { BoardInput } from "./input";
import { Keyboard, ZOOM_STEP } from "./keyboard";
import { STAGE_WORDS } from "./words";

/** On a larger board, screen readers are given only the cell under the cursor. */
const MAX_CELLS_LISTED = 400;
/** A cell side, in pixels. */
const LABELS_FROM = 56;

export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

export interface Staged {
  spec: Spec & Size;
  scene: Scene;
  /** Absent where the board is only looked at. */
  input: BoardInput | undefined;
  contentsOf(cell: number): string | undefined;
  hasRulers: boolean;
  /** What else the descriptions of the cells depend on. */
  notesKey: string;
  /** The figure is the whole page, so the wheel is the board's. */
  isPage: boolean;
}

export class Stage implements PointerTarget {
  readonly surface: Surface;
  readonly keyboard: Keyboard;
  readonly #display: Display;
  readonly #name: Sentence;
  readonly #connection = new Latest();
  readonly #gestures = new Latest();
  #isInPage = false;
  #staged: Staged | undefined;
  #grid: Element | undefined;
  #pointed: number | undefined;

  constructor(display: Display, name: Sentence) {
    this.#display = display;
    this.#name = name;
    this.surface = new Surface(() => display.redraw());
    this.keyboard = new Keyboard(display, this.surface);
  }

  follow(isInPage: boolean): void {
    if (isInPage === this.#isInPage) return;
    this.#isInPage = isInPage;
    if (isInPage) this.surface.connect(this.#connection.restart());
    else this.#connection.stop();
  }

  readonly #bind = (grid: Element | undefined): void => {
    const signal = this.#gestures.restart();
    this.#grid = grid;
    if (grid) bindGestures(grid as HTMLElement, this.surface, this, signal);
  };

  #aimAt(cell: number): void {
    this.keyboard.cursor = cell;
    this.keyboard.showCursor(false);
    this.point(cell);
  }

  tap(cell: number): void {
    this.#aimAt(cell);
    this.#staged?.input?.tap(cell);
  }

  drag(cell: number, isHeld: boolean): Stroke | undefined {
    this.#aimAt(cell);
    const drag = this.surface.canZoom ? "drag-or-pan" : "drag";
    return this.#staged?.input?.drag(cell, isHeld ? "hold" : drag);
  }

  point(cell: number | undefined): void {
    if (cell === this.#pointed || !this.surface.canZoom) return;
    this.#pointed = cell;
    this.#display.redraw();
  }

  pieces(): readonly (number | undefined)[] {
    const { input, spec } = this.#staged ?? {};
    return input?.piece === undefined ? [spec?.start, spec?.end] : [input.piece];
  }

  /** An arrow that was pressed elsewhere. The focus comes with it, so that Space follows. */
  takeArrow(event: KeyboardEvent): void {
    if (!this.#staged || !(this.#grid instanceof HTMLElement)) return;
    this.#grid.focus({ preventScroll: true });
    this.#onKey(event, this.#staged);
  }

  ownsWheel(): boolean {
    return this.#staged?.isPage ?? false;
  }

  #describe({ spec, contentsOf }: Staged, cell: number, step: number | undefined): string {
    const [row, col] = rowCol(spec, cell);
    const { top = 0, left = 0 } = spec.inner ?? {};
    return STAGE_WORDS[this.#display.language].cell(
      rowName(spec, row - top),
      colName(spec, col - left),
      contentsOf(cell),
      step,
    );
  }

  #onKey(event: KeyboardEvent, staged: Staged): void {
    const { keyboard } = this;
    const { cursor } = keyboard;
    const before = staged.contentsOf(cursor);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!keyboard.obey(event, staged.spec, staged.input)) return;
    // Hosts such as mdBook would turn the page on an arrow key.
    event.preventDefault();
    event.stopPropagation();
    keyboard.showsCursor = true;
    if (staged.contentsOf(cursor) !== before)
      this.#display.announce(this.#describe(staged, cursor, undefined));
    this.#display.redraw();
  }

  /** Absent if the board is large enough as it is. */
  zoomButtons(): TemplateResult | undefined {
    if (!this.surface.canZoom) return undefined;
    const words = STAGE_WORDS[this.#display.language];
    const isWhole = !this.surface.view?.isZoomed;
    const zoom = (factor: number) => (): void => this.keyboard.zoom(factor, false);
    return html`${iconButton("plus", words.zoomIn, zoom(ZOOM_STEP))}
      ${iconButton("minus", words.zoomOut, zoom(1 / ZOOM_STEP), isWhole)}
      ${iconButton("fit", words.zoomToFit, zoom(0), isWhole)}`;
  }

  /** One line under a board whose cells are too small to be numbered: what is being pointed at. */
  hint(): unknown {
    const { keyboard } = this;
    const staged = this.#staged;
    const cell = this.#pointed ?? (keyboard.showsCursor ? keyboard.cursor : undefined);
    if (!staged || cell === undefined || !this.surface.canZoom) return nothing;
    if (cell >= staged.spec.rows * staged.spec.cols) return nothing;
    return html`<div class="pointed">${this.#describe(staged, cell, stepOn(staged.scene, cell))}</div>`;
  }

  render(staged: Staged): TemplateResult {
    const { spec, scene, input } = staged;
    const { surface, keyboard } = this;
    const { language } = this.#display;
    this.#staged = staged;
    keyboard.place(spec, input?.piece);
    const { cursor } = keyboard;
    const cursorMarks = keyboard.showsCursor
      ? [{ glyph: CURSOR, cell: cursor, tone: "ink" } as const]
      : [];
    surface.hasAxes = staged.hasRulers;
    // Among small cells a label would hide steps, and the sentence says the same.
    const label = (surface.view?.cell ?? Infinity) >= LABELS_FROM ? scene.label : undefined;
    surface.show({ ...scene, label, marks: [...scene.marks, ...cursorMarks] });

    const { view } = surface;
    const isListed = spec.rows * spec.cols <= MAX_CELLS_LISTED && !view?.isZoomed;
    const { x = 0, y = 0, width = 0, height = 0 } = (isListed ? view?.box : view?.window) ?? {};
    const { shades, line } = scene;
    const labelsDependOn = [
      spec,
      language,
      staged.notesKey,
      shades?.length,
      line?.trail,
      Math.floor(line?.position ?? 0),
      isListed || cursor,
    ];
    const px = (length: number): string => `${length * surface.scale}px`;
    const describe = (cell: number): string => this.#describe(staged, cell, stepOn(scene, cell));
    return html`<div class="stage">
      ${surface.canvas}
      <div class="grid" role="grid" tabindex="0" aria-label=${this.#name[language]}
        aria-rowcount=${spec.rows} aria-colcount=${spec.cols} aria-readonly=${!input}
        aria-activedescendant="cell-${cursor}" data-zoom=${surface.canZoom ? (view?.isZoomed ? "in" : "out") : nothing} ${ref(this.#bind)}
        ${styled({ left: px(x), top: px(y), width: px(width), height: px(height) })}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, staged)}
        @focus=${() => keyboard.showCursor(this.#grid?.matches(":focus-visible") ?? false)}
        @blur=${() => keyboard.showCursor(false)}>
        ${guard(labelsDependOn, () => ariaRows(spec, describe, isListed ? undefined : cursor))}
      </div>
    </div>`;
  }
}
