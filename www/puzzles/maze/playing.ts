// The maze's side of "Try it yourself".

import type { Playing } from "../../figure/puzzle";
import { mazeOf } from "./spec";
import { MAZE_WORDS } from "./words";

export const playing: Playing = {
  isSteered: true,

  explain(spec, path, _reason, why, language) {
    const words = MAZE_WORDS[language];
    const left = mazeOf(spec).steps + 1 - path.length;
    if (path.at(-1) === spec.end) return words.tooEarly(left);
    return left === 0 ? words.tooLate : why;
  },
};
