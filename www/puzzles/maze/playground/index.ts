// The tools that the playground adds to a maze.

import { examplesMenu } from "../../../figure/examples";
import type { Toolkit } from "../../../figure/tool";
import { maze } from "..";
import { Generator } from "./generator";
import { RemedyButtons } from "./remedies";
import { TOOL_WORDS } from "./words";

const EXAMPLES = {
  detour: maze.example,
  pruning: { maze: "S..X../.X..../....../..X.X./....../X...XD", steps: "24" },
  sampleNo: { maze: "S.X./..X./..XD/....", steps: "5" },
  sampleYes: { maze: "S.X./..X./...D", steps: "5" },
  startOnce: { maze: "S./.D", steps: "4" },
  parity: { maze: "S...../....../....../....../....../.....D", steps: "35" },
  everyCell: { maze: "S..../...../...../...../....D", steps: "24" },
  deadEnds: { maze: "S..X../.X.X.X/....../X.X.X./X.X..D", steps: "17" },
};

export const mazeToolkit: Toolkit = {
  tools: (context) => [
    examplesMenu(context, maze, EXAMPLES, TOOL_WORDS),
    new RemedyButtons(context),
    new Generator(context),
  ],
};
