import type { Language, Translated } from "../../words/language";
import type { PageName } from "./outline";
import { en } from "./words.en";
import { zh } from "./words.zh";

export const LESSON_WORDS: Translated<typeof en> = { en, zh };

/** What the table of contents calls a page. */
export function nameOf(page: PageName, language: Language): string {
  const { texts, pages } = LESSON_WORDS[language];
  return texts[Number(page) - 1]?.title ?? pages[page as keyof typeof pages];
}
