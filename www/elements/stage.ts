// The board on the page: its canvas, its pointer and keyboard input, and an ARIA grid over it.

import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { bindGestures, type Hands, type Stroke } from "../board/gestures";
import { rowCol, type Scene, type Size } from "../board/scene";
import { Surface } from "../board/surface";
import { iconButton } from "./controls";
import type { FigureHost } from "./host";
import { Latest } from "./latest";
import { styled } from "./styled";
import type { Player } from "./views/playing";

/** On a larger board, screen readers are given only the cell under the cursor. */
const MOST_CELLS_LISTED = 400;
const ZOOM_STEP = 1.6;
const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Stage<Puzzle extends Size> implements ReactiveController, Hands {
  readonly surface: Surface;
  readonly #host: FigureHost<Puzzle>;
  readonly #connection = new Latest();
  #signal: AbortSignal | undefined;
  #grid: Element | undefined;
  #scene: Scene | undefined;
  #cursor = 0;
  #showsCursor = false;
  #showsKeys = false;
  #pointed: number | undefined;
  #piece: number | undefined;

  constructor(host: FigureHost<Puzzle>) {
    this.#host = host;
    this.surface = new Surface(() => host.requestUpdate());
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
    this.#cursor = cell;
    this.#showCursor(false);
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
    if (!brush) return undefined;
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
    this.#host.player?.enter(cell);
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

  #showCursor(isShown: boolean): void {
    if (isShown !== this.#showsCursor) this.#host.requestUpdate();
    this.#showsCursor = isShown;
  }

  #moveCursor(size: Size, [down, right]: [number, number]): void {
    const view = this.surface.view;
    const [row, col] = rowCol(size, this.#cursor);
    const clamp = (index: number, count: number): number => Math.max(0, Math.min(index, count - 1));
    // However far out the board is zoomed, a key moves by something that can be seen.
    const stride = Math.ceil(4 / (view?.cell ?? 4));
    this.#cursor =
      clamp(row + down * stride, size.rows) * size.cols + clamp(col + right * stride, size.cols);
    this.surface.aim((now) => now.revealing(this.#cursor));
  }

  #steer(size: Size, player: Player, [down, right]: [number, number]): void {
    const [row, col] = rowCol(size, player.head ?? 0);
    if (row + down >= 0 && row + down < size.rows && col + right >= 0 && col + right < size.cols)
      player.slide((row + down) * size.cols + col + right);
  }

  /** The cursor goes with a player's piece. */
  #followPiece(): void {
    const head = this.#host.player?.head;
    if (head !== undefined && head !== this.#piece) {
      this.#cursor = head;
      if (this.surface.view?.isZoomed) this.surface.aim((view) => view.revealing(head));
    }
    this.#piece = head;
  }

  /** A `factor` of 0 fits the whole board. */
  #zoom(factor: number, isAtCursor = true): void {
    const { surface } = this;
    if (isAtCursor) surface.aim((view) => view.zoomed(factor, ...view.centre(this.#cursor)));
    else surface.zoom(factor);
    if (factor === 0) surface.aim(() => undefined);
    const { top = 0, bottom = 0, left = 0, right = 0 } = surface.view?.range() ?? {};
    this.#host.announce(this.#host.words.zoomedTo(bottom - top, right - left));
  }

  /** Whether the key was ours. */
  #obey(key: string, isShifted: boolean, puzzle: Puzzle): boolean {
    const host = this.#host;
    const arrow = ARROWS[key];
    if (arrow && isShifted) {
      this.surface.aim((view) =>
        view.panned((-arrow[1] * view.window.width) / 3, (-arrow[0] * view.window.height) / 3),
      );
    } else if (arrow && host.player && host.playing.isSteered)
      this.#steer(puzzle, host.player, arrow);
    else if (arrow) this.#moveCursor(puzzle, arrow);
    else if (key === "+" || key === "=") this.#zoom(ZOOM_STEP);
    else if (key === "-") this.#zoom(1 / ZOOM_STEP);
    else if (key === "0") this.#zoom(0);
    else if (key === "?") this.#showsKeys = !this.#showsKeys;
    else if (!host.isEditable && !host.player) return false;
    else if (key === " " || key === "Enter") this.press(this.#cursor, false);
    else if (host.player) return host.player.obey(key.length > 1 ? key : key.toLowerCase());
    else {
      const edited = host.typed(puzzle, key.toLowerCase(), this.#cursor);
      if (!edited) return false;
      host.edit(edited);
    }
    return true;
  }

  #onKey(event: KeyboardEvent): void {
    const { puzzle } = this.#host;
    if (!puzzle || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!this.#obey(event.key, event.shiftKey, puzzle)) return;
    // Hosts such as mdBook would turn the page on an arrow key.
    event.preventDefault();
    event.stopPropagation();
    this.#showsCursor = true;
    const host = this.#host;
    if (host.puzzle && host.puzzle !== puzzle)
      host.announce(
        host.words.cell(
          ...rowCol(puzzle, this.#cursor),
          host.contentsOf(host.puzzle, this.#cursor),
          undefined,
        ),
      );
    host.requestUpdate();
  }

  #describe(puzzle: Puzzle, cell: number): string {
    const line = this.#scene?.line;
    const index = (line?.trail.order[cell] ?? 0) - 1;
    const step = line && index >= 0 && index <= line.position ? index + line.first : undefined;
    return this.#host.words.cell(
      ...rowCol(puzzle, cell),
      this.#host.contentsOf(puzzle, cell) ??
        this.#host.tools.map((tool) => tool.contentsOf?.(cell)).find(Boolean),
      step,
    );
  }

  #cells(puzzle: Puzzle, isListed: boolean): TemplateResult[] {
    const [cursorRow, cursorCol] = rowCol(puzzle, this.#cursor);
    const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
    const cols = isListed ? upTo(puzzle.cols) : [cursorCol];
    return (isListed ? upTo(puzzle.rows) : [cursorRow]).map(
      (row) =>
        html`<div role="row" aria-rowindex=${row + 1}>${cols.map((col) => {
          const cell = row * puzzle.cols + col;
          return html`<div role="gridcell" id="cell-${cell}" aria-colindex=${col + 1}
          aria-label=${this.#describe(puzzle, cell)}></div>`;
        })}</div>`,
    );
  }

  render(puzzle: Puzzle, scene: Scene, hasAxes: boolean): TemplateResult {
    const { surface } = this;
    const host = this.#host;
    const { words } = host;
    this.#followPiece();
    if (this.#cursor >= puzzle.rows * puzzle.cols) this.#cursor = 0;
    if (this.#showsCursor) scene.marks.push({ glyph: "cursor", cell: this.#cursor, tone: "ink" });
    this.#scene = scene;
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
      isListed || this.#cursor,
    ];
    return html`<div class="stage">
      ${surface.canvas}
      <div class="grid" role="grid" tabindex="0" aria-label=${host.helpOf(puzzle).name}
        aria-rowcount=${puzzle.rows} aria-colcount=${puzzle.cols} aria-readonly=${!host.isEditable && !host.player}
        aria-activedescendant="cell-${this.#cursor}" data-touch=${this.#takesTouch ?? nothing}
        ${styled({ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` })}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
        @focus=${() => this.#showCursor(this.#grid?.matches(":focus-visible") ?? false)}
        @blur=${() => this.#showCursor(false)}>
        ${guard(shown, () => this.#cells(puzzle, isListed))}
      </div>
      ${
        canZoom
          ? html`<div class="zoom">
              ${iconButton("plus", words.zoomIn, () => this.#zoom(ZOOM_STEP, false))}
              ${iconButton("minus", words.zoomOut, () => this.#zoom(1 / ZOOM_STEP, false), !view?.isZoomed)}
              ${iconButton("fit", words.zoomToFit, () => this.#zoom(0, false), !view?.isZoomed)}
            </div>`
          : nothing
      }
    </div>`;
  }

  /** One line under the board: how to edit it, or what is being pointed at. */
  hint(puzzle: Puzzle): TemplateResult {
    const host = this.#host;
    const pointed = this.#pointed ?? (this.#showsCursor ? this.#cursor : undefined);
    const isPointing =
      this.surface.canZoom && pointed !== undefined && pointed < puzzle.rows * puzzle.cols;
    const toggleKeys = (): void => {
      this.#showsKeys = !this.#showsKeys;
      host.requestUpdate();
    };
    return html`<div class="hint">
      <span class=${isPointing ? "pointed" : ""}>${isPointing ? this.#describe(puzzle, pointed) : this.#isEditing ? host.helpOf(puzzle).hint : nothing}</span>
      <button class="keys-toggle" aria-label=${host.words.keys} title=${host.words.keys}
        aria-expanded=${this.#showsKeys} @click=${toggleKeys}>?</button>
    </div>`;
  }

  /** The list of keys, while it is asked for. */
  keys(puzzle: Puzzle): TemplateResult | undefined {
    if (!this.#showsKeys) return undefined;
    const host = this.#host;
    const { words } = host;
    const keys = [
      words.cursorKeys,
      ...(host.player ? words.tryIt.keys : []),
      ...(this.#isEditing ? [...host.helpOf(puzzle).keys, ...words.undoKeys] : []),
      ...words.viewKeys,
    ];
    return html`<section>
      <div class="heading">${words.keys}</div>
      <dl class="keys">${keys.map(([key, effect]) => html`<dt><kbd>${key}</kbd></dt><dd>${effect}</dd>`)}</dl>
    </section>`;
  }
}
