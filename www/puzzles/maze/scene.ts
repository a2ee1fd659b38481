// A maze, its walk and its reason as a scene.

import { CROSS, RING } from "../../board/glyphs";
import { colourOf } from "../../board/grid";
import { among, placeOn, type Scene, type Shade, type Walk } from "../../board/scene";
import { trailOf } from "../../board/trail";
import type { CoreReason, ReasonKind, Spec } from "../../generated/core";
import type { Language } from "../../words/language";
import { DOG, DOG_AT_DOOR, DOOR, OPEN_DOOR } from "./glyphs";
import { mazeOf } from "./spec";
import { MAZE_WORDS } from "./words";

/** How a reason's cells are marked, where not with dots. */
export const SIGNS: Partial<Record<ReasonKind, Shade["sign"]>> = {
  unreachable: "stripe",
  "dead-ends": "cross",
  rooms: "cross",
  exhausted: "cross",
  rectangle: "cross",
};

export function mazeScene(spec: Spec, walk?: Walk): Scene {
  const maze = mazeOf(spec);
  const hasArrived = walk?.position === maze.steps && placeOn(walk).cell === maze.end;
  // Over a finished walk the dog waits on its start, where it can be dragged.
  const isHome = !walk || (hasArrived && !walk.isPlayed && !walk.isJustWon);
  const dog = isHome ? { cell: maze.start } : placeOn(walk);
  return {
    rows: maze.rows,
    cols: maze.cols,
    blocked: { flags: maze.blocked, look: "square" },
    line: walk && { ...walk, tone: "path", first: 0, sinks: walk.isPlayed && !walk.tentative },
    marks:
      hasArrived && !isHome
        ? [{ glyph: DOG_AT_DOOR, cell: maze.end, tone: "yes" }]
        : [
            { glyph: hasArrived ? OPEN_DOOR : DOOR, cell: maze.end, tone: "yes" },
            { glyph: DOG, tone: walk?.tentative ? "head" : "path", ...dog },
          ],
  };
}

export function reasonScene(spec: Spec, reason: CoreReason, language: Language): Scene {
  const maze = mazeOf(spec);
  const text = MAZE_WORDS[language].reasonLabel(reason, maze.steps);
  const scene: Scene = { ...mazeScene(maze), label: { cell: maze.end, text, tone: "no" } };
  const covers = among(reason.cells, maze);
  switch (reason.kind) {
    case "too-far": {
      const trail = trailOf(reason.cells, maze.blocked.length);
      const position = trail.path.length - 1;
      scene.line = { trail, position, isPlayed: false, tone: "no", first: 0 };
      // Time runs out one step before this cell.
      const tooLate = trail.path[maze.steps + 1];
      if (tooLate !== undefined && tooLate !== maze.end) {
        scene.marks.push({ glyph: CROSS, cell: tooLate, tone: "no" });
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
    case "doorways": {
      const missed = among(Uint32Array.from(reason.missed ?? []), maze);
      scene.shades = [
        { covers, tone: "path", sign: "dot" },
        { covers: missed, tone: "no", sign: "stripe" },
      ];
      return scene;
    }
    default:
      if (reason.kind === "exhausted")
        scene.marks.push({ glyph: RING, cell: maze.end, tone: "no" });
      return { ...scene, shades: [{ covers, tone: "no", sign: SIGNS[reason.kind] ?? "dot" }] };
  }
}
