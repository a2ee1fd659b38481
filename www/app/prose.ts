import { html } from "lit";

/** A sentence in which `backticks` mark code. */
export function prose(text: string): unknown[] {
  return text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}
