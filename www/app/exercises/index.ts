// A teacher's exercises, from a link. The page has no tab of its own until one is opened.

import { html } from "lit";
import type { Attributes } from "../../state/attribute-values";
import type { Look, Section } from "../section";
import { Preview } from "../share/preview";
import { readList } from "./list";

interface Saved {
  list?: string;
  /** The properties that hold each reply. */
  replies?: Attributes[];
}

export class Exercises implements Section<Saved> {
  readonly name = "exercises";
  readonly title = { en: "Exercises", zh: "练习" };
  readonly place = { page: "exercises" };
  #list: string | undefined;
  #element = document.createElement("gridwalk-exercises");

  get isUnlisted(): boolean {
    return this.#list === undefined;
  }

  get state(): Attributes {
    return { list: this.#list };
  }

  get saved(): Saved {
    const replies = Array.from(this.#element.children, (figure) => ({
      reply: Reflect.get(figure, "reply") ?? undefined,
      walk: Reflect.get(figure, "walk") ?? undefined,
    }));
    return { list: this.#list, replies };
  }

  async open({ list }: Attributes): Promise<void> {
    if (list === undefined || list === this.#list) return;
    const figures = readList(list).map(({ puzzle, attributes }) => {
      const preview = new Preview(document.createElement(`gridwalk-${puzzle.name}`));
      preview.show(attributes);
      return preview.element;
    });
    [this.#list, this.#element] = [list, document.createElement("gridwalk-exercises")];
    this.#element.append(...figures);
  }

  async resume({ list, replies = [] }: Saved): Promise<void> {
    await this.open({ list });
    for (const [index, figure] of [...this.#element.children].entries())
      Object.assign(figure, replies[index]);
  }

  follow({ theme }: Look): void {
    for (const figure of this.#element.children) Object.assign(figure, { theme });
  }

  render(): unknown {
    return html`<div class="reading exercises"><div>${this.#element}</div></div>`;
  }
}
