// The knight's side of the search view and the race.

import type { Order } from "../../api/tour";
import { rowCol } from "../../board/grid";
import type { Teaching } from "../../figure/puzzle";
import { headOf } from "../../figure/search/moment-scene";
import { SEARCH_WORDS } from "../../figure/search/words";
import type { Spec } from "../../generated/core";
import { gridRows } from "../../state/grid-text";
import { square } from "../../words/format";
import { kindOf } from "./editing";
import cpp from "./listings/cpp.txt";
import java from "./listings/java.txt";
import py from "./listings/py.txt";
import { TOUR_SEARCH_WORDS } from "./search-words";
import { squaresOf } from "./spec";

/** With no start given, the search takes the first square that is not the end. */
function startOf({ start, end, blocked }: Spec): number {
  let first = 0;
  while (blocked?.[first] || first === end) first++;
  return start ?? first;
}

export const teaching: Teaching = {
  describe: (order, language) => TOUR_SEARCH_WORDS[language].orders[order as Order][1],
  nameOf: ({ order }, language) => TOUR_SEARCH_WORDS[language].orders[order as Order][0],

  narrate(board, { order }, moment, language) {
    const [words, leads] = [TOUR_SEARCH_WORDS[language], SEARCH_WORDS[language]];
    const { path, found, candidates } = moment;
    const [first] = candidates;
    const here = square(board, headOf(moment));
    const left = squaresOf(board) - path.length;
    if (found) return { lead: leads.found, text: words.found(path.length) };
    if (!first)
      return {
        lead: leads.stuckAt(here),
        text: left === 0 ? words.cannotEndHere : words.noMove(left),
      };
    return {
      text: words.tries(
        here,
        candidates.length,
        square(board, first.cell),
        order as Order,
        first.degree ?? 0,
      ),
    };
  },

  recipe(board, { order }) {
    const place = (cell: number): string =>
      rowCol(board, cell)
        .map((index) => index + 1)
        .join(", ");
    const squares = squaresOf(board);
    const shape = gridRows({ ...board, start: undefined, end: undefined }).map(
      (row) => `\n    "${row}"`,
    );
    return {
      templates: { cpp, java, py },
      flags: [order, kindOf(board), board.blocked ? "holes" : ""],
      values: {
        rows: board.rows,
        cols: board.cols,
        squares,
        width: String(squares).length,
        start: place(startOf(board)),
        end: place(board.end ?? 0),
        shape: shape.join(","),
      },
    };
  },

  frameOf(board, _, moment) {
    const [row, col] = rowCol(board, headOf(moment));
    const moves = moment.candidates.map(
      ({ cell }) => `(${rowCol(board, cell).map((index) => index + 1)})`,
    );
    return {
      line: moment.found ? "found" : moves.length > 0 ? "try" : "stuck",
      values: {
        row: row + 1,
        col: col + 1,
        step: moment.path.length,
        ...(!moment.found && { moves: `[${moves.join(" ")}]` }),
      },
    };
  },
};
