// The Examples menu. Each example is a figure's attributes.

import type { Size } from "../../board/scene";
import type { Attributes } from "../../elements/attributes";
import type { Figure } from "../../elements/figure";
import { DEFAULT_MAZE } from "../../elements/maze/element";
import type { Tool } from "../../elements/tool";
import { actionMenu } from "./action-menu";
import { type ToolWords, wordsOf } from "./words";

export const MAZE_PRESETS = {
  detour: DEFAULT_MAZE,
  pruning: { ...DEFAULT_MAZE, steps: "24" },
  sampleNo: { maze: "S.X./..X./..XD/....", steps: "5" },
  sampleYes: { maze: "S.X./..X./...D", steps: "5" },
  startOnce: { maze: "S./.D", steps: "4" },
  parity: { maze: "S...../....../....../....../....../.....D", steps: "35" },
  everyCell: { maze: "S..../...../...../...../....D", steps: "24" },
  deadEnds: { maze: "S..X../.X.X.X/....../X.X.X./X.X..D", steps: "17" },
} satisfies Record<keyof ToolWords["mazePresets"], unknown>;

export const TOUR_PRESETS = {
  chessboard: { size: "8x8", start: "1,1" },
  closed: { size: "6x6", start: "1,1", closed: "" },
  smallest: { size: "3x4", start: "1,1" },
  wrongColour: { size: "5x5", start: "1,2" },
  fourWide: { size: "4x8", start: "2,3" },
  corners: { size: "8x8", start: "1,1", end: "1,8" },
  ring: { size: "8x8", start: "1,1", closed: "", holes: "4,4 4,5 5,4 5,5" },
  cross: {
    size: "8x8",
    start: "1,3",
    closed: "",
    holes: "1,1 1,2 2,1 2,2 1,7 1,8 2,7 2,8 7,1 7,2 8,1 8,2 7,7 7,8 8,7 8,8",
  },
  mutilated: { size: "8x8", start: "1,2", holes: "1,1 8,8" },
  bottleneck: { size: "6x6", start: "1,1", holes: "2,3 3,5 4,4 5,2" },
  large: { size: "100x100", start: "50,50" },
  giant: { size: "4096x4096", start: "2000,1500" },
} satisfies Record<keyof ToolWords["tourPresets"], unknown>;

export function examples<Puzzle extends Size, Name extends string>(
  figure: Figure<Puzzle>,
  presets: Record<Name, Attributes>,
  namesIn: (words: ToolWords) => Record<Name, string>,
): Tool<Puzzle> {
  const open = async (name: Name): Promise<void> => figure.edit(await figure.parse(presets[name]));
  return { menu: () => actionMenu(wordsOf(figure).examples, namesIn(wordsOf(figure)), open) };
}
