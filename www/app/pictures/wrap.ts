// Breaks a caption into lines.

const COORDINATES = /\(\d[\d,]*,\s?\d[\d,]*\)/;
const OPENING = "[（「『“‘《〈【]*";
const CLOSING = "(?:\\s?·|[)\\],.;:!?%）」』”’》〉】，。；：、！？…—])*";
/** A Latin word or one Chinese character, with the punctuation that must stay beside it. */
const UNBREAKABLE = new RegExp(
  `${OPENING}(?:(?:${COORDINATES.source}|[!-~\\u00a0’])+|.)${CLOSING}\\s*`,
  "gu",
);

export function wrapped(text: string, fits: (line: string) => boolean): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    // What no line can hold, such as a long address, breaks anywhere.
    const pieces = (paragraph.match(UNBREAKABLE) ?? []).flatMap((piece) =>
      fits(piece.trim()) ? [piece] : [...piece],
    );
    for (const piece of pieces) {
      const longer = (lines.at(-1) ?? "") + piece;
      if (lines.length > 0 && fits(longer.trim())) lines[lines.length - 1] = longer;
      else lines.push(piece);
    }
    return lines.map((line) => line.trim());
  });
}
