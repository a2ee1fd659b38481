// The playground's examples. Each is a puzzle's attributes, and one that names rules or an order is a search.

import type { Attributes } from "../state/attribute-values";
import type { PuzzleModel } from "../state/puzzle";
import { readSettings } from "../state/settings";
import type { Translated } from "../words/language";
import { items } from "./controls/menu";
import type { Tool, ToolContext } from "./tool";
import { FIGURE_WORDS } from "./words";

export function examplesMenu<Name extends string>(
  { display, replace, choose }: ToolContext,
  puzzle: PuzzleModel,
  examples: Record<Name, Attributes>,
  words: Translated<{ examples: Record<Name, string> }>,
): Tool {
  const open = async (name: Name): Promise<void> => {
    const example = examples[name];
    replace(await puzzle.parse(example));
    if (example.rules === undefined && example.order === undefined) return;
    const { settings } = readSettings(puzzle, example, ["rules", "order", "directions", "all"]);
    choose({ ...settings, view: "search" });
  };
  return {
    menu: () =>
      items(FIGURE_WORDS[display.language].examples, words[display.language].examples, open),
  };
}
