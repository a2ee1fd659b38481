// A maze, its walk and its reason as a scene.

import { among, colourOf, placeOn, type Scene, type Shade, type Walk } from "../../board/scene";
import { trailOf } from "../../board/trail";
import type { CoreReason, Maze, ReasonKind } from "../../generated/core";
import type { Words } from "../../i18n";

/** How a reason's cells are marked, where not with dots. */
export const SIGNS: Partial<Record<ReasonKind, Shade["sign"]>> = {
  unreachable: "stripe",
  "dead-ends": "cross",
  rooms: "cross",
  exhausted: "cross",
};

export function mazeScene(maze: Maze, walk?: Walk): Scene {
  const hasArrived = walk?.position === maze.steps && placeOn(walk).cell === maze.door;
  const dog = walk?.acted ? placeOn(walk) : { cell: maze.start };
  return {
    rows: maze.rows,
    cols: maze.cols,
    blocked: { flags: maze.walls, look: "wall" },
    line: walk && { ...walk, tone: "path", first: 0, sinks: walk.acted && !walk.tentative },
    marks: [
      { glyph: hasArrived ? "open-door" : "door", cell: maze.door, tone: "yes" },
      { glyph: "dog", tone: walk?.tentative ? "head" : "path", ...dog },
    ],
  };
}

export function mazeReasonScene(maze: Maze, reason: CoreReason, words: Words): Scene {
  const text = words.mazeReasonLabel(reason, maze.steps);
  const scene: Scene = { ...mazeScene(maze), label: { cell: maze.door, text, tone: "no" } };
  const covers = among(reason.cells, maze);
  switch (reason.kind) {
    case "too-far": {
      const trail = trailOf(reason.cells, maze.walls.length);
      const position = trail.path.length - 1;
      scene.line = { trail, position, acted: false, tone: "no", first: 0 };
      // Time runs out one step before this cell.
      const tooLate = trail.path[maze.steps + 1];
      if (tooLate !== undefined && tooLate !== maze.door) {
        scene.marks.push({ glyph: "cross", cell: tooLate, tone: "no" });
      }
      return scene;
    }
    case "parity": {
      // Wherever the dog goes, it stands on this colour at step T.
      const colour = (colourOf(maze, maze.start) + maze.steps) % 2;
      scene.shades = [
        { covers: (cell) => colourOf(maze, cell) === colour, tone: "no", sign: "dot" },
      ];
      return scene;
    }
    default:
      if (reason.kind === "exhausted")
        scene.marks.push({ glyph: "ring", cell: maze.door, tone: "no" });
      return { ...scene, shades: [{ covers, tone: "no", sign: SIGNS[reason.kind] ?? "dot" }] };
  }
}
