// The program in the editor. It is kept in the browser until it is cleared, and one that is replaced
// can be had back.

import { forget, recall, remember } from "../../app/storage";
import { CPP, LANGUAGE_IDS, type LanguageId } from "../../runner/languages";

export interface Program {
  code: string;
  language: LanguageId;
}

interface Entry extends Program {
  /** Absent once the reader has typed in it, when there may be no other copy. */
  origin?: "link" | "file";
  /** It can be had back until the page is closed, and is not stored. */
  isCleared?: boolean;
}

const KEY = "program";
/** The session's copy comes first, as another tab may have written the lasting one since. */
const AREAS = ["sessionStorage", "localStorage"] as const;

function isProgram(value: unknown): value is Program {
  const { code, language } = (value ?? {}) as Program;
  return typeof code === "string" && LANGUAGE_IDS.includes(language);
}

const hasCode = ({ code }: Program): boolean => code.trim() !== "";

export class Draft {
  #current: Entry = { code: "", language: CPP.id };
  /** What was replaced: all that was typed, the latest first, and then the last file. */
  #earlier: Entry[] = [];
  #isStored = false;
  /** Nothing was kept from an earlier visit. */
  readonly isNew: boolean;

  constructor() {
    const kept = recall(AREAS[0], KEY) ?? recall(AREAS[1], KEY);
    const [current, ...earlier]: unknown[] = Array.isArray(kept) ? kept : [];
    if (isProgram(current)) this.#current = current;
    this.#earlier = earlier.filter(isProgram);
    this.#isStored = kept !== undefined;
    this.isNew = !isProgram(current);
  }

  get current(): Program {
    const { code, language } = this.#current;
    return { code, language };
  }

  get hasEarlier(): boolean {
    return this.#earlier.length > 0;
  }

  /** Whether any code of the reader's would outlast the page. */
  get isKept(): boolean {
    const isOwn = (entry: Entry): boolean =>
      hasCode(entry) && entry.origin !== "link" && !entry.isCleared;
    return this.#isStored && [this.#current, ...this.#earlier].some(isOwn);
  }

  #keep(): void {
    const entries = [this.#current, ...this.#earlier.filter(({ isCleared }) => !isCleared)];
    // With little room, the program in the editor comes first.
    const keepIn = (area: (typeof AREAS)[number]): boolean =>
      remember(area, KEY, entries) || remember(area, KEY, [this.#current]);
    keepIn("sessionStorage");
    this.#isStored = keepIn("localStorage");
  }

  edit(change: Partial<Program>): void {
    const isStillFile = this.#current.origin === "file" && change.code === undefined;
    this.#current = { ...this.current, ...change, origin: isStillFile ? "file" : undefined };
    this.#keep();
  }

  /** A link's program is not stored until the reader edits it. A paste has no origin. */
  replace(program: Program, origin?: Entry["origin"]): void {
    const old = this.#current;
    if (old.code === program.code && old.origin !== "link") {
      this.#current = { ...old, ...program };
    } else {
      this.#current = { ...program, origin };
      if (hasCode(old) && old.origin !== "link") this.#setAside(old);
    }
    if (origin !== "link") this.#keep();
  }

  #setAside(entry: Entry): void {
    const others = this.#earlier.filter(({ code }) => code !== entry.code);
    const isTyped = !entry.origin || others.length < this.#earlier.length;
    this.#earlier = isTyped
      ? [{ ...entry, origin: undefined }, ...others]
      : [...others.filter(({ origin }) => origin !== "file"), entry];
  }

  /** Each call brings back the next, and in the end the one that was in the editor. */
  bringBack(): void {
    const [next, ...rest] = this.#earlier;
    if (!next) return;
    // Like a file, a link's program has a copy elsewhere.
    const old: Entry = { ...this.#current, origin: this.#current.origin && "file" };
    this.#earlier = [...rest, old].filter(hasCode);
    this.#current = { ...next, origin: next.origin && "file", isCleared: undefined };
    this.#keep();
  }

  clear(): void {
    const entries = [this.#current, ...this.#earlier].filter(hasCode);
    this.#earlier = entries.map((entry) => ({ ...entry, isCleared: true }));
    this.#current = { code: "", language: this.#current.language };
    for (const area of AREAS) forget(area, KEY);
  }
}
