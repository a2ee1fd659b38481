// The player under a figure: its buttons, its speed and its timeline.

import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../../words/language";
import { dropDown, iconButton } from "../controls";
import { icon } from "../controls/icons";
import { item, menu } from "../controls/menu";
import { PLAYER_WORDS } from "./words";

/** Steps or calls a second that can be followed by eye. */
export const SPEEDS = [1, 2, 4, 10, 30, 100];

export interface Transport {
  isPlaying: boolean;
  atStart: boolean;
  atEnd: boolean;
  toStart(): void;
  back(): void;
  toggle(): void;
  forward(): void;
  toEnd(): void;
}

/** What only the full controls have. A narrow player keeps some of it in a menu. */
export interface FullControls {
  count: unknown;
  speed?: unknown;
  /** Items for a menu. */
  jumps?: unknown;
  /** Chooses what one step is. */
  unit?: unknown;
}

export function playerBar(
  language: Language,
  transport: Transport,
  timeline: unknown,
  full: FullControls | undefined,
): TemplateResult {
  const words = PLAYER_WORDS[language];
  const { isPlaying, atStart, atEnd, toStart, toEnd } = transport;
  const toggle = isPlaying ? "pause" : "play";
  const steps = html`${iconButton("back", words.back, transport.back, atStart)}
    ${iconButton(toggle, words[toggle], transport.toggle, atStart && atEnd)}
    ${iconButton("forward", words.forward, transport.forward, atEnd)}`;
  if (!full) return html`<div class="buttons">${steps}${timeline}</div>`;
  const jumps = full.jumps
    ? menu({
        label: words.jumpTo,
        face: html`${words.jumpTo}${icon("up")}`,
        look: "jump",
        contents: full.jumps,
      })
    : nothing;
  const rarer = html`${full.jumps}${item(words.toStart, toStart, atStart)}${item(words.toEnd, toEnd, atEnd)}
    ${full.speed ? html`<label class="row">${words.speed}${full.speed}</label>` : nothing}
    ${full.unit ? html`<label class="row">${words.stepBy}${full.unit}</label>` : nothing}`;
  return html`<div class="buttons">
      <span class="roomy">${iconButton("first", words.toStart, toStart, atStart)}</span>
      ${steps}
      <span class="roomy">${iconButton("last", words.toEnd, toEnd, atEnd)}</span>
      ${full.count}
      <div class="roomy">${jumps}</div>
      <span class="roomy">${full.unit}</span>
      <span class="roomy">${full.speed}</span>
      <div class="cramped">${menu({ label: words.more, face: icon("more"), look: "square", contents: rarer })}</div>
    </div>
    <div class="timeline">${timeline}</div>`;
}

export function speedMenu(
  language: Language,
  offered: readonly number[],
  speed: number,
  name: (speed: number) => string,
  choose: (speed: number) => void,
): TemplateResult {
  const speeds = [...new Set([...offered, speed])].sort((slow, fast) => slow - fast);
  // The prefix stops an object from putting whole numbers before the other keys.
  const choices = Object.fromEntries(speeds.map((speed) => [`x${speed}`, name(speed)]));
  return dropDown(PLAYER_WORDS[language].speed, choices, `x${speed}`, (key) =>
    choose(Number(key.slice(1))),
  );
}
