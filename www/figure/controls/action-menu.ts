import { html, type TemplateResult } from "lit";

/** A menu of things to do. */
export function actionMenu<Key extends string>(
  label: string,
  names: Readonly<Record<Key, string>>,
  open: (name: Key) => void,
): TemplateResult {
  // The menu's own text is hidden under a fixed caption. It keeps its value while it has the
  // focus, so that arrow keys can go through the choices, and then lets the same be picked again.
  const forget = (event: Event): void => {
    (event.target as HTMLSelectElement).value = "";
  };
  return html`<span class="action-menu"><span aria-hidden="true">${label}</span>
    <select aria-label=${label} @blur=${forget} @pointerdown=${forget}
      @change=${(event: Event) => open((event.target as HTMLSelectElement).value as Key)}>
      <option value="" disabled selected>${label}</option>
      ${Object.entries<string>(names).map(([key, text]) => html`<option value=${key}>${text}</option>`)}
    </select></span>`;
}
