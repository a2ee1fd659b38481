import type { Attributes } from "../../state/attribute-values";

/** A real element, given just the attributes that a snippet would have. */
export class Preview {
  readonly element: HTMLElement;
  #shown: Attributes = {};

  constructor(element: HTMLElement) {
    this.element = element;
  }

  /** It tells whether anything changed. */
  show(attributes: Attributes): boolean {
    const names = Object.keys({ ...this.#shown, ...attributes });
    const changed = names.filter((name) => attributes[name] !== this.#shown[name]);
    this.#shown = attributes;
    for (const name of changed) {
      const value = attributes[name];
      if (value === undefined) this.element.removeAttribute(name);
      else this.element.setAttribute(name, value);
    }
    return changed.length > 0;
  }
}
