// What a figure takes from the page around it: its language, its colour scheme, its height and printing.

import type { LitElement, ReactiveController } from "lit";
import { Latest } from "../state/latest";
import { type Language, languageOf } from "../words/language";

export type Scheme = "light" | "dark";

/** `element` and all that holds it, through shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return [element, ...(parent instanceof Element ? ancestorsOf(parent) : [])];
}

export class Surroundings implements ReactiveController {
  language: Language = "en";
  scheme: Scheme = "light";
  isPrinting = false;
  /** The page has given the figure a height. */
  isSized = false;
  readonly #host: LitElement;
  readonly #redrawNow: () => void;
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #connection = new Latest();
  readonly #page = new MutationObserver(() => this.#read());

  /** The page is printed as soon as its listeners return, so `redrawNow` cannot wait for a frame. */
  constructor(host: LitElement, redrawNow: () => void) {
    this.#host = host;
    this.#redrawNow = redrawNow;
    host.addController(this);
  }

  hostConnected(): void {
    const signal = this.#connection.restart();
    this.#dark.addEventListener("change", () => this.#read(), { signal });
    for (const type of ["beforeprint", "afterprint"]) {
      const onPrint = (): void => {
        this.isPrinting = type === "beforeprint";
        this.#redrawNow();
      };
      addEventListener(type, onPrint, { signal });
    }
    // Sites switch their theme by whichever attribute they like, at the top of the page.
    for (const node of ancestorsOf(this.#host)) {
      const isTop = node === document.documentElement || node === document.body;
      this.#page.observe(node, {
        attributes: true,
        attributeFilter: isTop
          ? undefined
          : node === this.#host
            ? ["lang", "class", "style"]
            : ["lang", "class"],
      });
    }
    this.#read();
  }

  hostDisconnected(): void {
    this.#connection.stop();
    this.#page.disconnect();
  }

  #read(): void {
    const host = this.#host;
    const marked = ancestorsOf(host).find((node) => node.hasAttribute("lang"));
    this.language = languageOf(marked?.getAttribute("lang") ?? "");
    const style = getComputedStyle(host);
    this.isSized = !/^\s*(auto)?\s*$/.test(style.getPropertyValue("--gridwalk-height"));
    // A page that declares one scheme has it; otherwise the reader's preference decides.
    const [only, ...others] = style.colorScheme.match(/light|dark/g) ?? [];
    const isDark = only && others.length === 0 ? only === "dark" : this.#dark.matches;
    this.scheme = isDark ? "dark" : "light";
    host.requestUpdate();
  }
}
