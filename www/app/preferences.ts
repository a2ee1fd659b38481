// The reader's language and theme: their own choice if they made one, else the browser's.

import { type Language, languageOf } from "../words/language";
import { recall, remember } from "./storage";

type Theme = "light" | "dark";

export class Preferences {
  language: Language;
  #theme: Theme | undefined;
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");

  constructor(onChange: () => void) {
    this.language = languageOf(navigator.language);
    this.adopt(recall("localStorage", "lang"), recall("localStorage", "theme"));
    this.#dark.addEventListener("change", onChange);
  }

  get theme(): Theme {
    return this.#theme ?? (this.#dark.matches ? "dark" : "light");
  }

  /** Takes whichever of the two is a valid choice. */
  adopt(language: unknown, theme: unknown): void {
    if (typeof language === "string") this.language = languageOf(language);
    if (theme === "light" || theme === "dark") this.#theme = theme;
  }

  switchLanguage(): void {
    this.language = this.language === "en" ? "zh" : "en";
    remember("localStorage", "lang", this.language);
  }

  switchTheme(): void {
    this.#theme = this.theme === "light" ? "dark" : "light";
    remember("localStorage", "theme", this.#theme);
  }
}
