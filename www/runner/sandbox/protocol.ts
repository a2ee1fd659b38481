// What is asked of a toolchain in the sandbox, and what it answers.

import type { CompileMessage, Ending, RunLanguage } from "../../recording/outcome";
import type { FunctionCalls, Watch } from "../../recording/recorder";

export type Files = Record<string, ArrayBuffer>;

export interface RunRequest {
  input: string;
  milliseconds: number;
  /** Left out, no call is recorded, and the program runs at full speed. */
  watch?: Watch;
}

export interface Run {
  output: string;
  /** What it wrote to standard error. */
  errors: string;
  ending: Ending;
  milliseconds: number;
  hasRead: boolean;
  /** The first line that used an index outside its array. */
  strayLine?: number;
  functions: FunctionCalls[];
  /** The toolchain cannot be used again. */
  isFatal?: boolean;
}

export interface Toolchain {
  /** No message means that the program is ready to run. */
  build(source: string, language: RunLanguage): Promise<CompileMessage[]>;
  run(request: RunRequest): Promise<Run>;
}

export type Request =
  | { kind: "load"; files: Files }
  | { kind: "build"; source: string; language: RunLanguage }
  | ({ kind: "run" } & RunRequest);

export type Reply = { result: unknown } | { failure: string };
