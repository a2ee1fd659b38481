// Scrolls a figure's own sheet, and never the page that holds the figure.

import { type ElementPart, noChange } from "lit";
import { Directive, directive } from "lit/directive.js";

const SCROLLERS = ".panel, .sheet, .scroller";
const MARGIN = 8;

function* scrollersOf(element: Element): Generator<Element> {
  for (let box = element.parentElement; box; box = box.parentElement)
    if (box.matches(SCROLLERS)) yield box;
}

/** Back to the board and its sentence. */
export function scrollToTop(from: Element): void {
  for (const box of scrollersOf(from)) box.scrollTop = 0;
}

/** `element` has grown. In a sheet that is scrolled, the reader is at what follows, which must stay put. */
export function absorbGrowth(element: Element, pixels: number): void {
  const scrolled = [...scrollersOf(element)].find((box) => box.scrollTop > 0);
  if (scrolled) scrolled.scrollTop += pixels;
}

/** As little as shows all of `element`, or else its top. */
function scrollTo(element: Element): void {
  for (const box of scrollersOf(element)) {
    const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
    const below = Math.max(0, inner.bottom + MARGIN - outer.bottom);
    box.scrollTop += Math.min(below, inner.top - MARGIN - outer.top);
  }
}

const met = new WeakSet<object>();

class InView extends Directive {
  render(_request: object | undefined): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [request]: [object | undefined]): unknown {
    if (request && !met.has(request)) {
      met.add(request);
      requestAnimationFrame(() => scrollTo(element));
    }
    return noChange;
  }
}

/** Brings an element into view once for each request. Any object can name one. */
export const inView = directive(InView);
