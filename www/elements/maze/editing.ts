// Changes to a maze. Each returns a new one, whose start and door are two open cells.

import { type Brush, carried, cropped, painted } from "../../board/editing";
import type { Size } from "../../board/scene";
import type { Maze } from "../../generated/core";

const isPiece = (maze: Maze, cell: number): boolean => cell === maze.start || cell === maze.door;

/** Puts a piece on `cell`, through a wall if need be. */
export function placed(maze: Maze, piece: "start" | "door", cell: number): Maze {
  if (isPiece(maze, cell)) return maze;
  return { ...maze, [piece]: cell, walls: painted(maze.walls, [cell], 0) };
}

/** A press on a piece drags it; on floor it draws walls, and on a wall it erases them. */
export function brushAt(pressed: Maze, at: number): Brush<Maze> {
  if (isPiece(pressed, at)) {
    const piece = at === pressed.start ? "start" : "door";
    return (maze, cells) => {
      const cell = cells.findLast((cell) => !maze.walls[cell] && !isPiece(maze, cell));
      return cell === undefined ? maze : placed(maze, piece, cell);
    };
  }
  const value = pressed.walls[at] ? 0 : 1;
  return (maze, cells) => {
    const walls = painted(
      maze.walls,
      cells.filter((cell) => !isPiece(maze, cell)),
      value,
    );
    return walls === maze.walls ? maze : { ...maze, walls };
  };
}

export function cleared(maze: Maze): Maze {
  return { ...maze, walls: new Uint8Array(maze.walls.length) };
}

/** `size` must have at least two cells. */
export function resized(maze: Maze, size: Size): Maze {
  const start = carried(maze.start, maze, size);
  const nearest = carried(maze.door, maze, size);
  const door = nearest !== start ? nearest : start === 0 ? 1 : start - 1;
  const walls = painted(cropped(maze.walls, maze, size), [start, door], 0);
  return { ...size, walls, start, door, steps: maze.steps };
}
