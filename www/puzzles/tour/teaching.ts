// The knight's side of the search view and the race.

import type { Order } from "../../api/tour";
import { rowCol } from "../../board/grid";
import type { Teaching } from "../../figure/puzzle";
import { headOf } from "../../figure/search/moment-scene";
import type { Spec } from "../../generated/core";
import { gridRows } from "../../state/grid-text";
import { square } from "../../words/format";
import { kindOf } from "./editing";
import cpp from "./listings/cpp.txt";
import java from "./listings/java.txt";
import py from "./listings/py.txt";
import { squaresOf } from "./spec";
import { TOUR_WORDS } from "./words";

/** With no start given, the search takes the first square that is not the end. */
function startOf({ start, end, blocked }: Spec): number {
  let first = 0;
  while (blocked?.[first] || first === end) first++;
  return start ?? first;
}

export const teaching: Teaching = {
  describe: (order, language) => [TOUR_WORDS[language].orders[order as Order]],
  nameOf: ({ order }, language) => TOUR_WORDS[language].orders[order as Order],

  narrate(board, { order }, moment, language) {
    const words = TOUR_WORDS[language];
    const [first] = moment.candidates;
    const left = squaresOf(board) - moment.path.length;
    if (moment.found) return words.found(moment.path.length);
    if (!first) return left === 0 ? words.cannotEndHere : words.noMove(left);
    const [here, next] = [square(board, headOf(moment)), square(board, first.cell)];
    return words.tries(here, moment.candidates.length, next, order as Order, first.degree ?? 0);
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
