// The maze's side of "Try it yourself".

import type { Playing } from "../../figure/puzzle";
import { MAZE_SEARCH_WORDS } from "./search-words";
import { mazeOf } from "./spec";
import { MAZE_WORDS } from "./words";

export const playing: Playing = {
  isSteered: true,

  explain(spec, path, reason, why, language) {
    const words = MAZE_WORDS[language];
    const left = mazeOf(spec).steps + 1 - path.length;
    if (path.at(-1) === spec.end) return words.tooEarly(left);
    if (left === 0) return words.tooLate;
    const isStuck = path.length > 1 && reason.kind === "unreachable" && reason.cells.length <= 1;
    return isStuck ? MAZE_SEARCH_WORDS[language].deadEnd : why;
  },
};
