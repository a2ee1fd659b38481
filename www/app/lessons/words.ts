import type { Translated } from "../../words/language";
import { en } from "./words.en";
import { zh } from "./words.zh";

export const LESSON_WORDS: Translated<typeof en> = { en, zh };
