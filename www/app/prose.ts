import { html } from "lit";

/** A line must not break within "(3, 2)", "5 × 5" or "T = 7". */
const unbroken = (text: string): string =>
  text.replace(/\(\d+, \d+\)|\w [×=] \d/g, (whole) => whole.replaceAll(" ", "\u00a0"));

/** A sentence in which `backticks` mark code. */
export function prose(text: string): unknown[] {
  return text
    .split("`")
    .map((part, index) => (index % 2 ? html`<code>${part}</code>` : unbroken(part)));
}
