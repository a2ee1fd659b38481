// The core's functions that may run on either thread.

import type { Core } from "./instance";

export type JobName =
  | "solveMaze"
  | "solveTour"
  | "readMazes"
  | "decodeFile"
  | "readBoard"
  | "exportTour"
  | "countTours"
  | "findStarts"
  | "findSpectrum"
  | "playMaze"
  | "playTour"
  | "advise"
  | "examineOutput"
  | "checkTour"
  | "generateMaze";
export type Input<Name extends JobName> = Parameters<Core[Name]>;
export type Output<Name extends JobName> = ReturnType<Core[Name]>;

export interface Job<Name extends JobName = JobName> {
  name: Name;
  input: Input<Name>;
}

/** Hears how far a long job has got. */
export type Report = (first: number, second: number) => void;

export type Reply =
  { progress: Parameters<Report> } | { output: unknown } | { thrown: unknown } | { trapped: true };

/** A function that can report its progress takes `report` last; the others ignore it. */
export function runJob<Name extends JobName>(
  core: Core,
  job: Job<Name>,
  report?: Report,
): Output<Name> {
  return Reflect.apply(core[job.name], undefined, [...job.input, report]);
}
