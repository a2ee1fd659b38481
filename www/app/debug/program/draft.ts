// The program in the editor. It is kept in the browser, and one that is replaced can be had back.

import { RUN_LANGUAGES } from "../../../recording/outcome";
import { recall, remember } from "../../storage";

export const LANGUAGES = [...RUN_LANGUAGES, "other"] as const;
export type ProgramLanguage = (typeof LANGUAGES)[number];

export interface Program {
  code: string;
  language: ProgramLanguage;
}

const KEY = "program";

const EXTENSIONS: Readonly<Record<string, ProgramLanguage>> = {
  c: "c",
  cc: "cpp",
  cpp: "cpp",
  cxx: "cpp",
  py: "python",
  java: "other",
};

/** `undefined` where the text does not settle it, as with C that is also C++. */
export function languageOf(code: string, fileName = ""): ProgramLanguage | undefined {
  if (/^[ \t]*#[ \t]*include[ \t]*<(bits\S*|\w+)>|^[ \t]*using namespace /m.test(code))
    return "cpp";
  const named = EXTENSIONS[fileName.toLowerCase().split(".").slice(1).at(-1) ?? ""];
  if (typeof named === "string") return named;
  if (/\bstatic void main\b|^package main\b|^fn main\(/im.test(code)) return "other";
  return /^[ \t]*def \w+\(.*:/m.test(code) ? "python" : undefined;
}

function isProgram(value: unknown): value is Program {
  const { code, language } = (value ?? {}) as Program;
  return typeof code === "string" && LANGUAGES.includes(language);
}

export class Draft {
  current: Program = { code: "", language: "cpp" };
  /** What the reader had before a link or a file took its place. */
  earlier: Program | undefined;

  /** The session's copy comes first, as another tab may have written the lasting one since. */
  constructor() {
    const kept = recall("sessionStorage", KEY) ?? recall("localStorage", KEY);
    const [current, earlier]: unknown[] = Array.isArray(kept) ? kept : [];
    if (isProgram(current)) this.current = current;
    if (isProgram(earlier)) this.earlier = earlier;
  }

  #isOwn = true;

  #keep(): void {
    this.#isOwn = true;
    for (const area of ["sessionStorage", "localStorage"] as const)
      remember(area, KEY, [this.current, this.earlier]);
  }

  edit(change: Partial<Program>): void {
    this.current = { ...this.current, ...change };
    this.#keep();
  }

  /** A link's program is not stored until the reader edits it. */
  replace(program: Program, origin: "link" | "file"): void {
    const { code } = this.current;
    if (this.#isOwn && code.trim() && code !== program.code) this.earlier = this.current;
    this.current = program;
    if (origin === "file") this.#keep();
    else this.#isOwn = false;
  }

  swap(): void {
    if (!this.earlier) return;
    [this.current, this.earlier] = [this.earlier, this.current];
    this.#keep();
  }
}
