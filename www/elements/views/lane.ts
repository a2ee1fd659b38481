// One runner of a race, with a board of its own.

import { html, type TemplateResult } from "lit";
import type { Size } from "../../board/scene";
import { Surface } from "../../board/surface";
import type { FigureHost } from "../host";
import { momentScene } from "./moment-scene";
import type { Board } from "./view";
import { Watch } from "./watch";

export class Lane<Puzzle extends Size> {
  readonly puzzle: Puzzle;
  readonly setting: string;
  readonly watch: Watch;
  readonly #host: FigureHost<Puzzle>;
  readonly #surface = new Surface(() => {});
  readonly #life = new AbortController();

  constructor(host: FigureHost<Puzzle>, puzzle: Puzzle, setting: string) {
    this.#host = host;
    this.puzzle = puzzle;
    this.setting = setting;
    this.watch = new Watch(host, host.teaching.open(puzzle, setting));
    this.#surface.connect(this.#life.signal);
  }

  get name(): string {
    return this.#host.teaching.nameOf(this.#host.words, this.setting);
  }

  get calls(): number {
    return this.watch.moment?.call ?? 1;
  }

  /** Its calls so far, and its result if it has one. */
  get standing(): string {
    return this.#host.words.search.standing(
      this.calls,
      this.watch.isOver,
      this.watch.moment?.found ?? false,
    );
  }

  get board(): Board {
    return { surface: this.#surface, caption: `${this.name}\n${this.standing}` };
  }

  close(): void {
    this.watch.close();
    this.#life.abort();
  }

  render(): TemplateResult {
    this.#surface.show({
      ...momentScene(this.#host, this.puzzle, this.watch.moment),
      label: undefined,
    });
    return html`<figure><div>${this.#surface.canvas}</div>
      <figcaption><b>${this.name}</b><span>${this.standing}</span></figcaption></figure>`;
  }
}
