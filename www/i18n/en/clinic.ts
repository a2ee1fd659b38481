// Debug my solution, in English. Backticks mark code.

import type { CheckedTour, Finding, Mistake } from "../../generated/core";
import { n } from "../format";
import { count } from "./grammar";

const MISTAKES: Record<
  Exclude<Mistake, "crash" | "too-slow">,
  [name: string, what: string, mend: string]
> = {
  "start-unmarked": [
    "the start is not marked",
    "Your dog can step back onto S, though the ground there has already sunk.",
    "Mark S visited before the first call.",
  ],
  "shortest-only": [
    "only the shortest route is tried",
    "Your program says YES only when the shortest route takes T steps. A detour can arrive at T too.",
    "Search depth first with backtracking, and never skip a cell for having reached it sooner before.",
  ],
  "within-t": [
    "arriving early counts",
    "Your program accepts any arrival up to step T. The door is open at step T alone, and the dog cannot wait.",
    "Succeed only when `step == T`, in a depth-first search: breadth first finds only the shortest route.",
  ],
  "never-unmarks": [
    "marks are never cleared",
    "Cells stay visited after a retreat, so a failed walk blocks the walks that come after it.",
    "Clear each mark when its call returns: `seen[r][c] = true; dfs(…); seen[r][c] = false;`",
  ],
  "state-kept": [
    "the found flag is kept",
    "After one YES, your program still believes that it has found a walk in the next case.",
    "Reset the flag inside the loop over cases, before each search.",
  ],
  "stale-bounds": [
    "the bounds are off by one",
    "Your dog can step one line outside the maze, onto whatever an earlier, larger maze left in the array.",
    "From 0, test `0 <= r && r < N` and `0 <= c && c < M`. From 1, the ranges are 1 to N and 1 to M.",
  ],
  "sides-swapped": [
    "rows and columns are swapped",
    "Somewhere your program takes rows for columns. The header gives N rows first, then M columns.",
    "Check the reading loops, the bounds test, and how the places of S and D are stored.",
  ],
  parity: [
    "the parity test cuts good walks",
    "Either the test is inverted, or it takes `% 2 == 1` of a negative number: in C and Java, `-1 % 2` is `-1`.",
    "Take `abs` of each difference, and cut only when `(left - distance) % 2 != 0`. If every answer is NO, check too that success is ever recorded.",
  ],
  "cell-count": [
    "the count of cells is one short",
    "Your program says NO when the walk needs every open cell. `2 4 7 S..D/....` is YES.",
    "T steps need T open cells besides S, the door included. Cut only when there are fewer.",
  ],
  "stops-at-door": [
    "an early door ends the search",
    "When your dog reaches the door too early, the search gives up instead of trying other ways.",
    "Return from that one call, and let its caller go on to the other neighbours.",
  ],
  "letter-case": [
    "the letters' case",
    "The judge compares text exactly, so `Yes` is not `YES`.",
    "Print `YES` and `NO` in capitals.",
  ],
  "extra-output": [
    "extra output",
    "There is more than one verdict a case: debugging prints, a prompt, or an answer to `0 0 0`.",
    "Print one line a case and nothing else, and stop at `0 0 0` before solving it.",
  ],
  "missing-output": [
    "missing output",
    "Not every case has a line of its own. The program may stop early or crash, or the paste may be incomplete.",
    "Loop until `0 0 0`, print NO after an early cut too, and end each verdict with a newline.",
  ],
};

const verdict = (isYes: boolean): string => (isYes ? "YES" : "NO");

export const clinic = {
  title: "Debug my solution",
  topicsLabel: "What went wrong",
  topics: { wrong: "Wrong Answer", slow: "Too slow", tour: "Check my tour" },
  copyFile: "Copy the file",
  download: (name: string): string => `Download ${name}`,
  showFile: "Show the file",
  tooLongToShow: "This text is too long to show. All of it was read.",

  steps: ["Take the test file", "Run your program on it", "Paste what it printed"],
  aboutFile: (cases: number): string =>
    `${n(cases)} small mazes within the limits of HDOJ 1010, chosen to tell the usual mistakes apart.`,
  howToRun:
    "Run `./a.out < test.in`, or paste the file into your console or an online compiler's input. Your code stays with you.",
  output: "Your program's output",
  waiting:
    "The smallest maze that your program gets wrong will appear here, with the likely mistake.",
  noVerdicts:
    "There is no YES or NO in this text. Run your program on the test file, and paste what it prints. If it printed an error, it crashed: look for an index out of range.",
  allRight: (cases: number): string =>
    `All ${n(cases)} verdicts are right. If the judge still objects, try the file under "Too slow", or thousands of random mazes with \`gridwalk stress -- ./a.out\`.`,
  standing(
    cases: number,
    verdicts: number,
    wrong: number | undefined,
    strayLine: number | undefined,
  ): string {
    const sentences = [
      wrong === 0 && `All ${n(cases)} cases are answered rightly.`,
      wrong && `${n(wrong)} of ${n(cases)} verdicts ${wrong === 1 ? "is" : "are"} wrong.`,
      verdicts !== cases && `The output has ${count(verdicts, "verdict")} for ${n(cases)} cases.`,
      strayLine &&
        `Line ${n(strayLine)} is more than a verdict; ignore that if your console printed it.`,
    ];
    return sentences.filter(Boolean).join(" ");
  },
  likely: (name: string): string => `Likely mistake: ${name}`,
  mend: "Fix: ",
  mistakes: MISTAKES,
  noneFits: "No known mistake fits",
  traceIt:
    "It may be a rarer one, or two at once. Run your program on the case below alone. If it is right there, something is left over from an earlier case. If your dog may pass through the door, it must mark the door too.",
  smallest: "The smallest case that it gets wrong",
  firstDeparture: "Where the output first goes wrong",
  mayBeShifted:
    "Lost or extra lines may have shifted the verdicts. Read in order, they part at this one.",
  comparison: (number: number, steps: number, said: boolean | undefined, isYes: boolean): string =>
    `Case ${n(number)}, T = ${steps}: ${said === undefined ? "your output has no verdict" : `your program says ${verdict(said)}`}, and the answer is ${verdict(isYes)}.`,
  needsEarlier: (number: number): string =>
    `This mistake shows only after another maze, so the input below starts with case ${n(number)}.`,
  input: "Input to debug with",
  copyInput: "Copy input",

  slowSteps: ["Take the slow file", "Time your program on it", "Over a second? Add two cuts"],
  aboutSlowFile: (cases: number): string =>
    `${n(cases)} mazes within the judge's limits. Two rules settle them at once; without those they take many seconds.`,
  howToTime: "Run `time ./a.out < slow.in`. Every answer is NO, and the judge allows 1 s.",
  howToCut:
    "Let `left` be the steps left and `distance` the Manhattan distance to the door. Return at once when `distance > left`, or when `(left - distance) % 2 != 0`.",
  savings: "Calls of the search, by the rules it has",
  aboutSavings: (images: number): string =>
    `The file holds each maze ${n(images)} times, turned and mirrored. Open one to watch the four searches race.`,
  maze: "Maze",
  slowCase: (steps: number): string => `T = ${steps}`,
  settings: ["No rule", "Distance", "Parity", "Both"],
  wholeFile: "In all",
  whoSaves:
    "Parity ends a hopeless search at its first call. Where the parity is right it saves nothing, and distance trims the walks that stray too far.",

  aboutTour:
    "Paste a matrix of step numbers, from 0 or 1, as your program prints it; or a list of moves such as `a1 b3 c5`.",
  yourTour: "Your tour",
  waitingForTour: "Your tour will be drawn here, up to its first fault if it has one.",
  finding({ finding, path }: CheckedTour, square: (cell: number) => string): string {
    const span = `${count(path.length, "square")}, from ${square(path[0] ?? 0)} to ${square(path.at(-1) ?? 0)}`;
    switch (finding.kind) {
      case "open":
        return `An open tour of ${span}.`;
      case "closed":
        return `A closed tour of ${span}, one move from where it began.`;
      case "repeat":
        return `A repeat: step ${n(finding.step)} is on both ${square(finding.other)} and ${square(finding.cell)}.`;
      case "revisit":
        return `A repeat: step ${n(finding.step)} lands on ${square(finding.cell)}, as step ${n(finding.before)} did.`;
      case "gap":
        return `A gap: step ${n(finding.step)} is missing${finding.repeated === undefined ? "" : `, and step ${n(finding.repeated)} is repeated`}.`;
      case "jump":
        return `The jump from ${square(finding.from)} to step ${n(finding.step)} at ${square(finding.cell)} is no knight's move.`;
    }
  },
  findingLabel: (finding: Finding): string =>
    finding.kind === "gap"
      ? `no step ${n(finding.step)}`
      : finding.kind === "jump"
        ? "no knight's move"
        : "repeat",
};
