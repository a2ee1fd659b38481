// The dialog's controls over what is shared.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { menu, numberField } from "../../elements/controls";
import type { Reporter } from "../../elements/host";
import { SPEEDS, speedMenu } from "../../elements/views/transport";
import type { PageWords } from "../../i18n/page";
import type { Choices, Subject } from "./subject";

type Flag = "editable" | "loops" | "linksBack" | "hasCaption";

/** What the dialog's panels may ask of it. */
export interface Desk extends Reporter {
  readonly share: PageWords["share"];
  readonly subject: Subject;
  choose(choices: Partial<Choices>): void;
  announce(text: string): void;
  requestUpdate(): void;
}

const labelled = (label: string, control: unknown): TemplateResult =>
  html`<div class="option"><span aria-hidden="true">${label}</span>${control}</div>`;

export function checkbox(desk: Desk, flag: Flag): TemplateResult {
  const isOn = desk.subject.choices[flag];
  return html`<label class="check"><input type="checkbox" .checked=${live(isOn)}
    @change=${() => desk.choose({ [flag]: !isOn })} />${desk.share.flags[flag]}</label>`;
}

export function choice(desk: Desk, name: "controls" | "theme" | "lang"): TemplateResult {
  const { label, values } = desk.share.choices[name];
  return labelled(
    label,
    menu<string>(label, values, desk.subject.choices[name], (value) =>
      desk.choose({ [name]: value }),
    ),
  );
}

/** The range of calls and the speed, which a loop and a GIF share. */
export function playback(desk: Desk): TemplateResult {
  const { share, words, subject } = desk;
  const { from, to, speed } = subject.choices;
  const field = (label: string, value: number, set: (call: number) => void): TemplateResult =>
    labelled(
      label,
      numberField(desk, { label, value, least: 1, most: Number.MAX_SAFE_INTEGER, set }),
    );
  const range = [
    field(share.fromCall, from, (call) => desk.choose({ from: call, to: Math.max(to, call) })),
    field(share.toCall, to, (call) => desk.choose({ to: call, from: Math.min(from, call) })),
  ];
  const name = subject.isSearch ? words.search.callsPerSecond : words.stepsPerSecond;
  return html`<div class="options">${subject.isSearch ? range : nothing}
    ${labelled(
      words.speed,
      speedMenu(words, SPEEDS, speed, name, (speed) => desk.choose({ speed })),
    )}</div>`;
}
