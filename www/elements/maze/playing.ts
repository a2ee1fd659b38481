// The maze's side of "Try it yourself".

import type { Maze } from "../../generated/core";
import type { Playing } from "../views/playing";

export const mazePlaying: Playing<Maze> = {
  isSteered: true,
  startOf: (maze) => maze.start,
  job: (maze, path) => (limit) => ({ name: "playMaze", input: [maze, path, limit] }),

  explain(words, maze, path, reason) {
    const left = maze.steps + 1 - path.length;
    if (path.at(-1) === maze.door) return words.tryIt.tooEarly(left);
    if (left === 0) return words.tryIt.tooLate;
    const why = words.mazeReason(reason, left);
    return path.length > 1 ? words.tryIt.fromHere(why) : why;
  },
};
