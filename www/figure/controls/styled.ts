import { type ElementPart, noChange } from "lit";
import { Directive, directive } from "lit/directive.js";

type Styles = Record<string, string>;

class Styled extends Directive {
  render(_styles: Styles): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [styles]: [Styles]): unknown {
    for (const [name, value] of Object.entries(styles))
      (element as HTMLElement).style.setProperty(name, value);
    return noChange;
  }
}

/** Sets styles through the DOM. Lit's styleMap writes the attribute, which a strict CSP blocks. */
export const styled = directive(Styled);
