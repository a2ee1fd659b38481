// Shows a change in the editor without making it: the lines as they would be, under those that go.

import { Chunk } from "@codemirror/merge";
import type { Range, Text } from "@codemirror/state";
import { Decoration, WidgetType } from "@codemirror/view";

/** A piece of a line, and whether it is new. */
type Piece = [text: string, isNew: boolean];

class MendedLine extends WidgetType {
  constructor(readonly pieces: Piece[]) {
    super();
  }

  override toDOM(): HTMLElement {
    const line = document.createElement("ins");
    line.className = "mended";
    for (const [text, isNew] of this.pieces)
      line.append(
        isNew && this.pieces.length > 1
          ? Object.assign(document.createElement("mark"), { textContent: text })
          : text,
      );
    return line;
  }
}

function mendedLines({ fromB, endB, toB, changes }: Chunk, mended: Text): Piece[][] {
  if (fromB === toB) return [];
  const cuts = [
    fromB,
    ...changes.flatMap((change) =>
      [change.fromB, change.toB].map((at) => Math.min(fromB + at, endB)),
    ),
    endB,
  ];
  const lines: Piece[][] = [[]];
  for (const [index, to] of cuts.slice(1).entries())
    for (const [at, text] of mended
      .sliceString(cuts[index] ?? 0, to)
      .split("\n")
      .entries()) {
      if (at > 0) lines.push([]);
      if (text) lines.at(-1)?.push([text, index % 2 === 1]);
    }
  return lines.filter((pieces) => pieces.length > 0);
}

export function mendDecorations(doc: Text, mended: Text): Range<Decoration>[] {
  return Chunk.build(doc, mended).flatMap((chunk) => {
    const { fromA, toA, endA, changes } = chunk;
    const isInsertion = fromA === toA;
    const added = mendedLines(chunk, mended).map((pieces) =>
      Decoration.widget({
        widget: new MendedLine(pieces),
        block: true,
        side: isInsertion ? -1 : 1,
      }).range(Math.min(isInsertion ? fromA : endA, doc.length)),
    );
    const removed = changes
      .map((change) => [fromA + change.fromA, Math.min(fromA + change.toA, endA)] as const)
      .filter(([from, to]) => from < to)
      .map(([from, to]) => Decoration.mark({ tagName: "del" }).range(from, to));
    const lines = isInsertion ? [] : [Decoration.line({ class: "replaced" }).range(fromA)];
    return [...lines, ...removed, ...added];
  });
}
