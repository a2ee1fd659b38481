import type { Size } from "../board/scene";

const [BLOCKED, OPEN] = new TextEncoder().encode("X.");

/** A grid as rows of `.` and `X`, with each of `letters` on its cell. */
export function gridRows(
  { rows, cols }: Size,
  blocked: Uint8Array | undefined,
  letters: Record<string, number | undefined>,
): string[] {
  const bytes = (blocked ?? new Uint8Array(rows * cols)).map(
    (flag) => (flag ? BLOCKED : OPEN) as number,
  );
  for (const [letter, cell] of Object.entries(letters)) {
    if (cell !== undefined) bytes[cell] = letter.charCodeAt(0);
  }
  const cells = new TextDecoder().decode(bytes);
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}
