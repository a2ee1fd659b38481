import type { Words } from "../../i18n";

/** Attribute values, by the name that the Examples menu gives them. */
export const MAZE_PRESETS = {
  detour: { maze: "S..X../.X..../....../..X.X./....../X...XD", steps: "20" },
  pruning: { maze: "S..X../.X..../....../..X.X./....../X...XD", steps: "24" },
  sampleNo: { maze: "S.X./..X./..XD/....", steps: "5" },
  sampleYes: { maze: "S.X./..X./...D", steps: "5" },
  startOnce: { maze: "S./.D", steps: "4" },
  parity: { maze: "S...../....../....../....../....../.....D", steps: "35" },
  everyCell: { maze: "S..../...../...../...../....D", steps: "24" },
  deadEnds: { maze: "S..X../.X.X.X/....../X.X.X./X.X..D", steps: "17" },
} satisfies Record<keyof Words["mazePresets"], unknown>;
