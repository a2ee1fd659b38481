// The core's functions that may run on either thread.

import type { Core } from "./instance";

export type JobName = "solveMaze" | "solveTour" | "readMazes" | "decodeFile" | "writeMatrix";
export type Input<Name extends JobName> = Parameters<Core[Name]>;
export type Output<Name extends JobName> = ReturnType<Core[Name]>;

export interface Job<Name extends JobName = JobName> {
  name: Name;
  input: Input<Name>;
}

export type Reply = { output: unknown } | { thrown: unknown } | { trapped: true };

export function runJob<Name extends JobName>(core: Core, job: Job<Name>): Output<Name> {
  return Reflect.apply(core[job.name], undefined, job.input);
}
