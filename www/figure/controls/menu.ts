// A button that opens a small panel of rarer controls. A click on an `item` closes it.

import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";

export interface Menu {
  label: string;
  /** What the button shows, and its classes. */
  face: unknown;
  look: string;
  contents: unknown;
}

class MenuDirective extends AsyncDirective {
  #isOpen = false;
  #menu: Menu | undefined;

  #show(isOpen: boolean): void {
    this.#isOpen = isOpen;
    if (this.#menu) this.setValue(this.render(this.#menu));
  }

  render(menu: Menu): TemplateResult {
    this.#menu = menu;
    const close = ({ currentTarget }: Event): void => {
      (currentTarget as Element).closest(".menu")?.querySelector("button")?.focus();
      this.#show(false);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || !this.#isOpen) return;
      event.stopPropagation();
      close(event);
    };
    const onLeave = ({ currentTarget, relatedTarget }: FocusEvent): void => {
      const hasLeft =
        relatedTarget instanceof Node && !(currentTarget as Element).contains(relatedTarget);
      if (hasLeft && this.#isOpen) this.#show(false);
    };
    const onClick = (event: Event): void => {
      if ((event.target as Element).closest(".item")) close(event);
    };
    // The backdrop takes the click that closes the menu, which would otherwise edit the board.
    const popup = html`<div class="backdrop" @click=${close}></div>
      <div class="popup" role="group" aria-label=${menu.label} @click=${onClick}>${menu.contents}</div>`;
    return html`<div class="menu" @keydown=${onKey} @focusout=${onLeave}>
      <button class=${menu.look} aria-label=${menu.label} aria-expanded=${this.#isOpen}
        @click=${() => this.#show(!this.#isOpen)}>${menu.face}</button>
      ${this.#isOpen ? popup : nothing}
    </div>`;
  }
}

export const menu = directive(MenuDirective);

/** One that cannot act is left out. */
export function item(label: string, act: () => unknown, isIdle = false): unknown {
  return isIdle ? nothing : html`<button class="item" @click=${act}>${label}</button>`;
}

export function items<Key extends string>(
  heading: string,
  labels: Readonly<Record<Key, string>>,
  act: (key: Key) => unknown,
): TemplateResult {
  const list = Object.entries<string>(labels).map(([key, label]) =>
    item(label, () => act(key as Key)),
  );
  return html`<div class="heading">${heading}</div>${list}`;
}
