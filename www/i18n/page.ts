// The playground's own sentences. They stay out of the embeddable script.

import type { Language } from ".";
import { en } from "./en/page";
import { zh } from "./zh/page";

export type PageWords = typeof en;

export const PAGE_WORDS: Record<Language, PageWords> = { en, zh };
