// The row of buttons that every player has.

import { html, nothing, type TemplateResult } from "lit";
import type { Language } from "../../words/language";
import { iconButton, menu } from "../controls";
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

export function transportButtons(
  language: Language,
  transport: Transport,
  isFull: boolean,
): TemplateResult {
  const words = PLAYER_WORDS[language];
  const { isPlaying, atStart, atEnd } = transport;
  const toggle = isPlaying ? "pause" : "play";
  return html`<div class="group">
    ${isFull ? iconButton("first", words.toStart, transport.toStart, atStart) : nothing}
    ${iconButton("back", words.back, transport.back, atStart)}
    ${iconButton(toggle, words[toggle], transport.toggle, atStart && atEnd)}
    ${iconButton("forward", words.forward, transport.forward, atEnd)}
    ${isFull ? iconButton("last", words.toEnd, transport.toEnd, atEnd) : nothing}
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
  return menu(PLAYER_WORDS[language].speed, choices, `x${speed}`, (key) =>
    choose(Number(key.slice(1))),
  );
}
