// The knight's side of "Try it yourself".

import type { Playing } from "../views/playing";
import { type Board, requestOf, squaresOf } from "./board";

export const tourPlaying: Playing<Board> = {
  isSteered: false,
  startOf: (board) => board.start,
  job: (board, path) => (limit) => ({ name: "playTour", input: [requestOf(board), path, limit] }),

  explain(words, board, path, reason) {
    const left = squaresOf(board) - path.length;
    if (left === 0) return words.tryIt.wrongEnding;
    if (path.length > 0 && path.at(-1) === board.end) return words.tryIt.endTooEarly(left);
    if (path.length <= 1) return words.tourReason(reason, board.closed);
    return reason.kind === "unreachable" && reason.have === 1
      ? words.tryIt.stuck(left)
      : words.tryIt.fromHere(words.tourReason(reason, false));
  },
};
