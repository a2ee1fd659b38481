// After a NO: the nearest T that works, and the walls whose removal would make it YES.

import { html, nothing, type TemplateResult } from "lit";
import { askForWhatever } from "../../api/answers";
import { type Mark, rowCol, type Scene } from "../../board/scene";
import type { Editor, Host } from "../../elements/host";
import { brushAt } from "../../elements/maze/editing";
import { Refining } from "../../elements/refining";
import type { Tool } from "../../elements/tool";
import type { Advice, Maze } from "../../generated/core";
import { wordsOf } from "./words";

const isSettled = (advice: Advice): boolean => advice.isComplete;

export class Remedies implements Tool<Maze> {
  readonly #host: Host & Editor<Maze>;
  readonly #advice: Refining<Maze, Advice>;

  constructor(host: Host & Editor<Maze>) {
    this.#host = host;
    this.#advice = new Refining(host, {
      keyOf: (maze) => [maze],
      find: (maze, asking) =>
        askForWhatever<"advise">(
          (limit) => ({ name: "advise", input: [maze, limit] }),
          maze.walls.length,
          isSettled,
          asking,
        ),
      isSettled,
    });
  }

  follow(maze: Maze | undefined, showsDetails: boolean): void {
    this.#advice.follow(showsDetails && this.#host.answer?.verdict === "no" ? maze : undefined);
  }

  annotate(scene: Scene): Scene {
    const cracks = (this.#advice.result?.walls ?? []).map(
      (cell): Mark => ({ glyph: "breach", cell, tone: "head" }),
    );
    return { ...scene, marks: [...scene.marks, ...cracks] };
  }

  details(maze: Maze): TemplateResult | undefined {
    const host = this.#host;
    const words = wordsOf(host);
    const { nearest, walls = [], isComplete = false } = this.#advice.result ?? {};
    if (nearest === undefined && walls.length === 0) return undefined;
    const remove = (cell: number): TemplateResult =>
      html`<button @click=${() => host.edit(brushAt(maze, cell)(maze, [cell]))}>${words.removeWall(host.words.square(...rowCol(maze, cell)))}</button>`;
    return html`<section>
      <div class="heading">${words.remedies}</div>
      <div class="remedies">
        ${nearest === undefined ? nothing : html`<button @click=${() => host.edit({ ...maze, steps: nearest })}>${words.useSteps(nearest, isComplete)}</button>`}
        ${walls.map(remove)}
      </div>
    </section>`;
  }
}
