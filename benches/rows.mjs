// The rows of the performance table, and how they are printed.
//
// A row is `{ what, value, unit, detail, target, met }`. `value` is the number that two builds are
// compared by. `met` says whether the target holds.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const rounded = (value) => Number(value.toPrecision(3));

export function atMost(what, value, most, unit, detail = "") {
  return { what, value, unit, detail, target: `<= ${most}${unit}`, met: value <= most };
}

/** A time whose target is a multiple of another time from the same run. */
export function relative(what, milliseconds, most, standard) {
  const ratio = milliseconds / standard.milliseconds;
  const detail = `${rounded(ratio)}x ${standard.name}`;
  const target = `<= ${most}x`;
  return { what, value: milliseconds, unit: " ms", detail, target, met: ratio <= most };
}

/** From several rounds of the same rows, takes each row from the round with its median value. */
export function medianRows(rounds) {
  return rounds[0].map((_, index) => {
    const rows = rounds.map((round) => round[index]);
    const middle = median(rows.map((row) => row.value));
    return rows.find((row) => row.value === middle);
  });
}

const amount = ({ value, unit }) => `${rounded(value)}${unit}`;

/** Markdown, padded so that it also reads well in a terminal. */
function table(head, body) {
  const widths = head.map((_, at) => Math.max(...[head, ...body].map((line) => line[at].length)));
  const padded = (line) => `| ${line.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(padded).join("\n");
}

export function targetTable(rows) {
  const line = (row) => [
    row.what,
    row.detail ? `${amount(row)} (${row.detail})` : amount(row),
    row.met ? row.target : `${row.target} MISSED`,
  ];
  return table(["What", "Measured", "Target"], rows.map(line));
}

export function ratioTable(ours, theirs) {
  const line = (row, index) => {
    const other = theirs[index];
    return [row.what, amount(row), amount(other), (row.value / other.value).toFixed(2)];
  };
  return table(["What", "This tree", "The other", "Ratio"], ours.map(line));
}
