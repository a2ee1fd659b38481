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

/** What only the full controls have. All but the count is in a menu. */
export interface FullControls {
  count: unknown;
  speed?: unknown;
  /** Items and rows for the menu. */
  jumps?: unknown;
  /** Chooses what one step is. */
  unit?: unknown;
  /** Nothing has been played yet, so there is no menu. */
  isResting?: boolean;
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
  const rarer =
    full &&
    html`${full.jumps}${item(words.toStart, toStart, atStart)}${item(words.toEnd, toEnd, atEnd)}
    ${full.speed ? html`<label class="row">${words.speed}${full.speed}</label>` : nothing}
    ${full.unit ? html`<label class="row">${words.stepBy}${full.unit}</label>` : nothing}`;
  return html`<div class="buttons">
    ${iconButton("back", words.back, transport.back, atStart)}
    ${iconButton(toggle, words[toggle], transport.toggle, atStart && atEnd)}
    ${iconButton("forward", words.forward, transport.forward, atEnd)}
    <div class="position">${full?.count}${timeline}</div>
    ${rarer && !full.isResting ? menu({ label: words.more, face: icon("more"), look: "square", contents: rarer }) : nothing}
  </div>`;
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
