import { type ElementPart, noChange } from "lit";
import { Directive, directive } from "lit/directive.js";

type Styles = Partial<Record<keyof CSSStyleDeclaration, string>>;

class Styled extends Directive {
  render(_styles: Styles): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [styles]: [Styles]): unknown {
    Object.assign((element as HTMLElement).style, styles);
    return noChange;
  }
}

/** Sets styles through the DOM. Lit's styleMap writes the attribute, which a strict CSP blocks. */
export const styled = directive(Styled);
