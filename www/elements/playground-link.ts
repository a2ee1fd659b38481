// "Open in gridwalk": the same puzzle at the same call, with the full controls.

import { html, type TemplateResult } from "lit";
import type { Size } from "../board/scene";
import { type Attributes, BadAttribute } from "./attributes";
import { fragmentOf, spell } from "./fragment";
import type { FigureHost } from "./host";
import { icon } from "./icons";

/** A giant board is too slow to spell on every frame. */
const spelt = new WeakMap<Size, string>();

/** Only a page's address passes: a `javascript:` one would run in the host's page. */
export function playgroundAddress(text: string, name: string): string {
  const anchor = Object.assign(document.createElement("a"), { href: text, hash: "" });
  if (!text || !/^(https?|file):$/.test(anchor.protocol))
    throw new BadAttribute(name, text, "https://example.org/gridwalk/");
  return anchor.href;
}

export function playgroundLink<Puzzle extends Size>(
  host: FigureHost<Puzzle>,
  puzzle: Puzzle,
  address: string,
  { view, rules, order, race, at, walk }: Attributes,
): TemplateResult {
  const board = spelt.get(puzzle) ?? spell(host.attributesOf(puzzle));
  spelt.set(puzzle, board);
  const fragment = fragmentOf(
    { puzzle: host.name },
    board,
    spell({ view, rules, order, race, at, walk, lang: host.language }),
  );
  return html`<a class="link outward" href=${address + fragment} target="_blank" rel="noopener">${host.words.openInPlayground}${icon("outward")}</a>`;
}
