// What a figure takes from the page around it: its language and its colour scheme.

import type { LitElement, ReactiveController } from "lit";
import { type Language, languageOf } from "../i18n";

export class Surroundings implements ReactiveController {
  readonly #host: LitElement;
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #update = (): void => this.#host.requestUpdate();
  readonly #pageLanguage = new MutationObserver(this.#update);

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#dark.addEventListener("change", this.#update);
    this.#pageLanguage.observe(document.documentElement, { attributeFilter: ["lang"] });
    this.#update();
  }

  hostDisconnected(): void {
    this.#dark.removeEventListener("change", this.#update);
    this.#pageLanguage.disconnect();
  }

  get language(): Language {
    const marked = this.#host.closest<HTMLElement>("[lang]") ?? document.documentElement;
    return languageOf(marked.lang);
  }

  get scheme(): "light" | "dark" {
    return this.#dark.matches ? "dark" : "light";
  }
}
