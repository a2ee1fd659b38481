// What the Learn tab asks of each of its pages.

import type { Language } from "../../words/language";
import type { Look } from "../section";

export interface Page {
  /** What a reload would lose. */
  readonly progress?: unknown;
  title(language: Language): string;
  /** It is on show, and about to be rendered. */
  follow?(look: Look): void;
  render(language: Language): unknown;
}
