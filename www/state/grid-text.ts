import type { Spec } from "../generated/core";

const [BLOCKED, OPEN] = new TextEncoder().encode("X.");

/** A puzzle as rows of `.` and `X`, with `S` on its start and `D` on its end. */
export function gridRows({ rows, cols, blocked, start, end }: Spec): string[] {
  const bytes = (blocked ?? new Uint8Array(rows * cols)).map(
    (flag) => (flag ? BLOCKED : OPEN) as number,
  );
  for (const [letter, cell] of Object.entries({ S: start, D: end })) {
    if (cell !== undefined) bytes[cell] = letter.charCodeAt(0);
  }
  const cells = new TextDecoder().decode(bytes);
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}
