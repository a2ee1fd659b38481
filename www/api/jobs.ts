// A call of one of the core's functions, as data that can be sent to a worker.

import type { Core } from "./instance";

export type JobName = {
  [Name in keyof Core]: Core[Name] extends (...input: never[]) => unknown ? Name : never;
}[keyof Core];
export type Input<Name extends JobName> = Parameters<Core[Name]>;
export type Output<Name extends JobName> = ReturnType<Core[Name]>;

export interface Job<Name extends JobName = JobName> {
  name: Name;
  input: Input<Name>;
}

/** Is told how far a long job has got. */
export type OnProgress = (share: number, found: number) => void;

export type Reply =
  { progress: Parameters<OnProgress> } | { output: unknown } | { thrown: unknown };

/** A function that can report its progress takes `onProgress` last; the others ignore it. */
export function runJob<Name extends JobName>(
  core: Core,
  job: Job<Name>,
  onProgress?: OnProgress,
): Output<Name> {
  return Reflect.apply(core[job.name], undefined, [...job.input, onProgress]);
}
