// The Random menu, and the seed of what it made.

import { html, type TemplateResult } from "lit";
import { chore } from "../../api/chores";
import type { Input } from "../../api/jobs";
import { MOST_STEPS } from "../../api/limits";
import { numberField } from "../../elements/controls";
import type { Editor, Host } from "../../elements/host";
import type { Tool } from "../../elements/tool";
import type { Maze } from "../../generated/core";
import { actionMenu } from "./action-menu";
import { wordsOf } from "./words";

type Style = Input<"generateMaze">[0];

/** Generating costs about this many times as much per cell as reading. */
const WEIGHT = 100;

export class Generator implements Tool<Maze> {
  readonly #host: Host & Editor<Maze>;
  readonly #origins = new WeakMap<Uint8Array, { style: Style; seed: number }>();

  constructor(host: Host & Editor<Maze>) {
    this.#host = host;
  }

  async #generate(replaced: Maze, style: Style, seed: number): Promise<void> {
    const { rows, cols } = replaced;
    try {
      const made = await chore(
        { name: "generateMaze", input: [style, rows, cols, seed] },
        WEIGHT * rows * cols,
      );
      this.#origins.set(made.walls, { style, seed });
      if (this.#host.puzzle === replaced) this.#host.edit({ rows, cols, ...made });
    } catch (error) {
      this.#host.report(error);
    }
  }

  button(maze: Maze): TemplateResult {
    const words = wordsOf(this.#host);
    return actionMenu(words.random, words.styles, (style) =>
      this.#generate(maze, style, Math.floor(Math.random() * 1e4)),
    );
  }

  /** While the walls are as generated: their style, and their seed to change. */
  details(maze: Maze): TemplateResult | undefined {
    const host = this.#host;
    const words = wordsOf(host);
    const origin = this.#origins.get(maze.walls);
    if (!origin) return undefined;
    const { style, seed } = origin;
    const set = (seed: number): void => void this.#generate(maze, style, seed);
    return html`<div class="origin">
      <span>${words.styles[style]}</span>
      <span class="muted">${words.seed}</span>
      ${numberField(host, { label: words.seed, value: seed, least: 0, most: MOST_STEPS, set })}
      <button class="link" @click=${() => set((seed + 1) % MOST_STEPS)}>${words.another}</button>
    </div>`;
  }
}
