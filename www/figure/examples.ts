// The playground's Examples menu. Each example is a puzzle's attributes.

import type { Attributes } from "../state/attribute-values";
import type { PuzzleModel } from "../state/puzzle";
import type { Sentence, Translated } from "../words/language";
import { actionMenu } from "./controls/action-menu";
import type { Tool, ToolContext } from "./tool";

const LABEL: Sentence = { en: "Examples", zh: "示例" };

export function examplesMenu<Name extends string>(
  { display, edit }: ToolContext,
  puzzle: PuzzleModel,
  examples: Record<Name, Attributes>,
  words: Translated<{ examples: Record<Name, string> }>,
): Tool {
  const open = async (name: Name): Promise<void> => edit(await puzzle.parse(examples[name]));
  return {
    menu: () => actionMenu(LABEL[display.language], words[display.language].examples, open),
  };
}
