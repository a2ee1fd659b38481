// The public API, as contract.d.ts declares it.

import {
  answerCases,
  answerMaze,
  answerTour,
  fitsSpectrum,
  mazeSpectrum,
  tourCount,
} from "./answers";
import { checkKeys, checkOptions, checkText, mazeFrom, tourFrom } from "./arguments";
import type * as contract from "./contract";
import { withCore } from "./core";
import { readCases } from "./reading";

export { search } from "./search";

export const solve: typeof contract.solve = async (puzzle, options) => {
  const checked = checkOptions(options);
  return answerMaze(await mazeFrom(puzzle, checked.signal), checked);
};

export const tour: typeof contract.tour = async (puzzle, options) => {
  const checked = checkOptions(options);
  return answerTour(tourFrom(puzzle), checked);
};

export const judge: typeof contract.judge = async (text, options) => {
  const checked = checkOptions(options);
  const cases = await readCases(checkText(text, "the text"), "judge", checked.signal);
  const answers: contract.Answer[] = [];
  await answerCases(cases, checked, (answer) => answers.push(answer));
  return answers;
};

export const countTours: typeof contract.countTours = async (puzzle, options) => {
  const checked = checkOptions(options);
  return (await tourCount(tourFrom(puzzle), checked)) ?? null;
};

export const spectrum: typeof contract.spectrum = async (puzzle, options) => {
  const checked = checkOptions(options);
  const maze = await mazeFrom(
    { steps: 0, ...checkKeys(puzzle, "the puzzle", ["maze", "steps"]) },
    checked.signal,
  );
  // With no time, the core refuses a maze that is too large, or gives the lengths as unknown.
  return (
    (fitsSpectrum(maze) ? await mazeSpectrum(maze, checked) : undefined) ??
    withCore((core) => core.findSpectrum(maze, 0))
  );
};
