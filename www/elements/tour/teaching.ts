// The knight's side of the search player.

import { html } from "lit";
import { ORDERS, type Order, tourTimeline } from "../../api/timeline";
import { rowCol } from "../../board/scene";
import cpp from "../code/tour.cpp.txt";
import java from "../code/tour.java.txt";
import py from "../code/tour.py.txt";
import { segments } from "../controls";
import { gridRows } from "../grid-text";
import { headOf, type Teaching } from "../views/teaching";
import { type Board, requestOf, squaresOf } from "./board";
import { kindOf } from "./editing";

/** With no start given, the search takes the first square that is not the end. */
function startOf({ start, end, holes }: Board): number {
  let first = 0;
  while (holes?.[first] || first === end) first++;
  return start ?? first;
}

export const tourTeaching: Teaching<Board> = {
  attribute: "order",
  defaultSetting: ORDERS[0],
  defaultRace: ORDERS,
  open: (board, order) => tourTimeline(requestOf(board), order),
  rulesOf: () => [],
  lastStep: squaresOf,
  nameOf: ({ search }, order) => search.orders[order as Order] ?? order,

  switches: ({ search }, order, choose) =>
    html`<section><div class="heading">${search.orderHeading}</div>
      ${segments(search.orderHeading, search.orders, order, choose)}</section>`,

  narrate({ search, square }, board, order, moment) {
    const [first] = moment.candidates;
    const left = squaresOf(board) - moment.path.length;
    if (moment.found) return search.tourFound(moment.path.length);
    if (!first) return left === 0 ? search.wrongEnding : search.knightStuck(left);
    const [here, next] = [
      square(...rowCol(board, headOf(moment))),
      square(...rowCol(board, first.cell)),
    ];
    return search.knightTry(
      here,
      moment.candidates.length,
      next,
      order as Order,
      first.degree ?? 0,
    );
  },

  recipe(board, order) {
    const place = (cell: number): string =>
      rowCol(board, cell)
        .map((index) => index + 1)
        .join(", ");
    const squares = squaresOf(board);
    const shape = gridRows(board, board.holes, {}).map((row) => `\n    "${row}"`);
    return {
      templates: { cpp, java, py },
      flags: [order, kindOf(board), board.holes ? "holes" : ""],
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
