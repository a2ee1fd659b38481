import { type ElementPart, noChange } from "lit";
import { Directive, directive } from "lit/directive.js";
import { absorbGrowth } from "../scrolling";

class Steady extends Directive {
  #key: string | undefined;

  render(_key: string): unknown {
    return noChange;
  }

  #watch(element: HTMLElement): void {
    let before = { width: 0, height: 0 };
    new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      // An observer may not resize what it has just measured.
      if (before.width > 0 && width !== before.width)
        requestAnimationFrame(() => element.style.removeProperty("--_tallest"));
      else element.style.setProperty("--_tallest", `${height}px`);
      if (width === before.width) absorbGrowth(element, height - before.height);
      before = { width, height };
    }).observe(element);
  }

  override update({ element }: ElementPart, [key]: [string]): unknown {
    if (this.#key === undefined) this.#watch(element as HTMLElement);
    else if (key !== this.#key) (element as HTMLElement).style.removeProperty("--_tallest");
    this.#key = key;
    return noChange;
  }
}

/**
 * Tells an element's styles the greatest height that it has had since `key` or its width changed.
 * Text that changes at every step then takes the room it needs, and what follows does not bob.
 */
export const steady = directive(Steady);
