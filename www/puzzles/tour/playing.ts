// The knight's side of "Try it yourself".

import type { Playing } from "../../figure/puzzle";
import { TOUR_SEARCH_WORDS } from "./search-words";
import { squaresOf } from "./spec";
import { TOUR_WORDS } from "./words";

export const playing: Playing = {
  isSteered: false,

  explain(spec, path, reason, why, language) {
    const words = TOUR_WORDS[language];
    const left = squaresOf(spec) - path.length;
    if (left === 0) return TOUR_SEARCH_WORDS[language].cannotEndHere;
    if (path.length > 0 && path.at(-1) === spec.end) return words.endTooEarly(left);
    const isStuck = path.length > 1 && reason.kind === "unreachable" && reason.have === 1;
    return isStuck ? TOUR_SEARCH_WORDS[language].noMove(left) : why;
  },
};
