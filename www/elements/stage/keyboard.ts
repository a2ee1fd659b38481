// The board's keys, and the cursor that they move.

import { html, type TemplateResult } from "lit";
import { rowCol, type Size } from "../../board/scene";
import type { Surface } from "../../board/surface";
import type { FigureHost } from "../host";
import type { Player } from "../views/playing";

export const ZOOM_STEP = 1.6;
const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Keyboard<Puzzle extends Size> {
  cursor = 0;
  showsCursor = false;
  showsKeys = false;
  readonly #host: FigureHost<Puzzle>;
  readonly #surface: Surface;
  readonly #press: (cell: number) => void;
  #piece: number | undefined;

  constructor(host: FigureHost<Puzzle>, surface: Surface, press: (cell: number) => void) {
    this.#host = host;
    this.#surface = surface;
    this.#press = press;
  }

  showCursor(isShown: boolean): void {
    if (isShown !== this.showsCursor) this.#host.requestUpdate();
    this.showsCursor = isShown;
  }

  #moveCursor(size: Size, [down, right]: [number, number]): void {
    const view = this.#surface.view;
    const [row, col] = rowCol(size, this.cursor);
    const clamp = (index: number, count: number): number => Math.max(0, Math.min(index, count - 1));
    // However far out the board is zoomed, a key moves by something that can be seen.
    const stride = Math.ceil(4 / (view?.cell ?? 4));
    this.cursor =
      clamp(row + down * stride, size.rows) * size.cols + clamp(col + right * stride, size.cols);
    this.#surface.aim((now) => now.revealing(this.cursor));
  }

  #steer(size: Size, player: Player, [down, right]: [number, number]): void {
    const [row, col] = rowCol(size, player.head ?? 0);
    if (row + down >= 0 && row + down < size.rows && col + right >= 0 && col + right < size.cols)
      player.slide((row + down) * size.cols + col + right);
  }

  /** The cursor goes with a player's piece. */
  followPiece(): void {
    const head = this.#host.player?.head;
    if (head !== undefined && head !== this.#piece) {
      this.cursor = head;
      if (this.#surface.view?.isZoomed) this.#surface.aim((view) => view.revealing(head));
    }
    this.#piece = head;
  }

  /** A `factor` of 0 fits the whole board. */
  zoom(factor: number, isAtCursor = true): void {
    const surface = this.#surface;
    if (isAtCursor) surface.aim((view) => view.zoomed(factor, ...view.centre(this.cursor)));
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
      this.#surface.aim((view) =>
        view.panned((-arrow[1] * view.window.width) / 3, (-arrow[0] * view.window.height) / 3),
      );
    } else if (arrow && host.player && host.playing.isSteered)
      this.#steer(puzzle, host.player, arrow);
    else if (arrow) this.#moveCursor(puzzle, arrow);
    else if (key === "+" || key === "=") this.zoom(ZOOM_STEP);
    else if (key === "-") this.zoom(1 / ZOOM_STEP);
    else if (key === "0") this.zoom(0);
    else if (key === "?") this.showsKeys = !this.showsKeys;
    else if (!host.isEditable && !host.player && !host.onTap) return false;
    else if (key === " " || key === "Enter") this.#press(this.cursor);
    else if (host.player) return host.player.obey(key.length > 1 ? key : key.toLowerCase());
    else {
      const edited = host.isEditable && host.typed(puzzle, key.toLowerCase(), this.cursor);
      if (!edited) return false;
      host.edit(edited);
    }
    return true;
  }

  onKey(event: KeyboardEvent): void {
    const { puzzle } = this.#host;
    if (!puzzle || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!this.#obey(event.key, event.shiftKey, puzzle)) return;
    // Hosts such as mdBook would turn the page on an arrow key.
    event.preventDefault();
    event.stopPropagation();
    this.showsCursor = true;
    const host = this.#host;
    if (host.puzzle && host.puzzle !== puzzle)
      host.announce(
        host.words.cell(
          ...rowCol(puzzle, this.cursor),
          host.contentsOf(host.puzzle, this.cursor),
          undefined,
        ),
      );
    host.requestUpdate();
  }

  /** The list of keys, while it is asked for. */
  list(puzzle: Puzzle): TemplateResult | undefined {
    if (!this.showsKeys) return undefined;
    const host = this.#host;
    const { words } = host;
    const keys = [
      words.cursorKeys,
      ...(host.player ? words.tryIt.keys : []),
      ...(host.isEditable && !host.player ? [...host.helpOf(puzzle).keys, ...words.undoKeys] : []),
      ...words.viewKeys,
    ];
    return html`<section>
      <div class="heading">${words.keys}</div>
      <dl class="keys">${keys.map(([key, effect]) => html`<dt><kbd>${key}</kbd></dt><dd>${effect}</dd>`)}</dl>
    </section>`;
  }
}
