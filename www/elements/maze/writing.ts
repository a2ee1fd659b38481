import type { Maze } from "../../generated/core";

const [WALL, FLOOR, START, DOOR] = new TextEncoder().encode("X.SD");
const written = new WeakMap<Maze, string[]>();

export function rowsOf(maze: Maze): string[] {
  let rows = written.get(maze);
  if (!rows) {
    const bytes = maze.walls.map((wall) => (wall ? WALL : FLOOR) as number);
    bytes[maze.start] = START as number;
    bytes[maze.door] = DOOR as number;
    const cells = new TextDecoder().decode(bytes);
    rows = Array.from({ length: maze.rows }, (_, row) =>
      cells.slice(row * maze.cols, (row + 1) * maze.cols),
    );
    written.set(maze, rows);
  }
  return rows;
}

export function judgeInputOf(maze: Maze): string {
  return [`${maze.rows} ${maze.cols} ${maze.steps}`, ...rowsOf(maze)].join("\n");
}
