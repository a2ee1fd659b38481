import { html, type TemplateResult } from "lit";

/** Strokes in a 16 x 16 box. Those that end in Z are filled too. */
const ICONS = {
  yes: "M2.5 8.5l4 4 7-8.5",
  no: "M3.5 3.5l9 9m0-9l-9 9",
  unknown: "M5 5.5a3 3 0 1 1 4.5 2.6Q8 9 8 10.5M8 13.7v.1",
  outward: "M4.5 11.5l7-7M6 4.5h5.5V10",
  minus: "M4 8h8",
  plus: "M4 8h8M8 4v8",
  fit: "M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10",
  undo: "M6 3L2.5 6.5 6 10M3 6.5h7a3.2 3.2 0 0 1 0 6.5H8",
  redo: "M10 3l3.5 3.5L10 10m3-3.5H6A3.2 3.2 0 0 0 6 13h2",
  up: "M4 10l4-4 4 4",
  down: "M4 6l4 4 4-4",
  more: "M2.6 8h.8m4.2 0h.8m4.2 0h.8",
  first: "M4 3.5v9m8-9L7.5 8l4.5 4.5",
  back: "M10 3.5L5.5 8l4.5 4.5",
  play: "M5 3.5l8 4.5-8 4.5Z",
  pause: "M4.5 4h1v8h-1ZM10.5 4h1v8h-1Z",
  forward: "M6 3.5L10.5 8 6 12.5",
};

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): TemplateResult {
  const path = ICONS[name];
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d=${path} fill=${path.endsWith("Z") ? "currentColor" : "none"} /></svg>`;
}
