// The languages. Each part of the page keeps its own words, in a `words.ts` beside it.

import type { Sentence } from "../generated/core";

export type { Sentence };
export type Language = keyof Sentence;
export type Translated<Words> = Readonly<Record<Language, Words>>;
/** A line in a list of keys. */
export type KeyHelp = readonly [key: string, effect: string];

/** For the `lang` attribute. */
export const LANGUAGE_TAGS: Translated<string> = { en: "en", zh: "zh-Hans" };

export function languageOf(tag: string): Language {
  return /^zh\b/i.test(tag) ? "zh" : "en";
}

/** For words that are kept for a while, and must follow a change of language. */
export function inEachLanguage(say: (language: Language) => string): Sentence {
  return { en: say("en"), zh: say("zh") };
}

/** One entry of some part's words, in each language. */
export function sentenceIn<Words>(
  words: Translated<Words>,
  pick: (words: Words) => string,
): Sentence {
  return inEachLanguage((language) => pick(words[language]));
}

/** Puts sentences one after another. Chinese has no space between them. */
export function joined(language: Language, ...sentences: (string | undefined | false)[]): string {
  return sentences.filter(Boolean).join(language === "zh" ? "" : " ");
}

/** Makes a sentence of one of the core's phrases, which a command line prints bare. */
export function asSentence({ en, zh }: Sentence): Sentence {
  return {
    en: `${en.charAt(0).toUpperCase()}${en.slice(1)}${en.endsWith(".") ? "" : "."}`,
    zh: zh.endsWith("。") ? zh : `${zh}。`,
  };
}
