// Every sentence of the figures, in English and Chinese.

import { GridwalkError } from "../api/error";
import { en } from "./en/figure";
import { zh } from "./zh/figure";

export type Language = "en" | "zh";
export type Words = typeof en;

export const WORDS: Record<Language, Words> = { en, zh };

export function languageOf(tag: string): Language {
  return /^zh\b/i.test(tag) ? "zh" : "en";
}

/** An error that can put itself into words. */
export interface Speakable {
  say(words: Words): string;
}

export function describeError(words: Words, error: unknown): string {
  const refusal = GridwalkError.refusalOf(error);
  if (refusal) return words.refusal(refusal);
  if (error instanceof WebAssembly.CompileError) return words.noWebAssembly;
  if (!(error instanceof Error)) return String(error);
  return "say" in error ? (error as Speakable).say(words) : error.message;
}
