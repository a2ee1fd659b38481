import type { Maze } from "../../generated/core";
import { gridRows } from "../grid-text";

const written = new WeakMap<Maze, string[]>();

export function rowsOf(maze: Maze): string[] {
  const rows = written.get(maze) ?? gridRows(maze, maze.walls, { S: maze.start, D: maze.door });
  written.set(maze, rows);
  return rows;
}

export function judgeInputOf(maze: Maze): string {
  return [`${maze.rows} ${maze.cols} ${maze.steps}`, ...rowsOf(maze)].join("\n");
}
