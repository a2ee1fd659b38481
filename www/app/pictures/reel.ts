// The frames of an animation: a walk, or a range of the teaching search.

import { openSearch, type SearchSetting, seek } from "../../api/trace";
import type { Scene } from "../../board/scene";
import { longTrailOf } from "../../board/trail";
import { PLAYER_WORDS } from "../../figure/player/words";
import type { PuzzleDef } from "../../figure/puzzle";
import { heatLayer } from "../../figure/search/heat-panel";
import { momentScene, momentSentence } from "../../figure/search/moment-scene";
import type { Spec } from "../../generated/core";
import type { Language } from "../../words/language";
import { type Range, within } from "./range";

/** WeChat refuses a GIF with more. A longer animation skips evenly between frames. */
export const MAX_FRAMES = 300;
const MAX_FRAMES_A_SECOND = 25;

export interface Pictured {
  readonly puzzle: PuzzleDef;
  readonly spec: Spec;
  readonly language: Language;
}

export interface Frame {
  /** Made when it is drawn, as a scene of a large board is large. */
  scene(): Scene;
  caption: string;
}

export interface Reel {
  frames: Frame[];
  secondsEach: number;
}

/** Evenly spaced from `from` to `to`, both included, for `speed` units a second. */
function stops(
  from: number,
  to: number,
  speed: number,
  finest: number,
): [stops: number[], seconds: number] {
  const gap = Math.max(finest, speed / MAX_FRAMES_A_SECOND, (to - from) / (MAX_FRAMES - 1));
  const gaps = Math.max(Math.min(to - from, 1), Math.floor((to - from) / gap + 1e-9));
  const places = Array.from(
    { length: gaps + 1 },
    (_, index) => from + (index && (index * (to - from)) / gaps),
  );
  // However long the range, no frame stays for longer than one step would.
  const seconds = Math.min((to - from) / Math.max(gaps, 1), 1) / speed;
  return [places, Math.max(seconds, 1 / MAX_FRAMES_A_SECOND)];
}

export async function walkReel(
  { puzzle, spec, language }: Pictured,
  path: Uint32Array,
  speed: number,
  signal: AbortSignal,
): Promise<Reel> {
  const { firstStep } = puzzle;
  const trail = await longTrailOf(path, spec.rows * spec.cols, signal);
  const last = path.length - 1;
  const [positions, secondsEach] = stops(0, last, speed, 1 / 4);
  const frames = positions.map((position) => ({
    scene: () => puzzle.scene(spec, { trail, position, isPlayed: true }),
    caption: PLAYER_WORDS[language].stepOf(Math.floor(position) + firstStep, last + firstStep),
  }));
  return { frames, secondsEach };
}

export interface SearchRange extends Range {
  setting: SearchSetting;
  hasHeat: boolean;
}

/** `onProgress` hears the share of the range that has been searched. */
export async function searchReel(
  { puzzle, spec, language }: Pictured,
  { setting, from, to, hasHeat }: SearchRange,
  speed: number,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Reel & { lastCall: number }> {
  const trace = await openSearch(spec, setting);
  try {
    // The search may end before the range does.
    await seek(trace, ["call", to], signal, async () => onProgress(trace.call() / to));
    const range = within({ from, to }, trace.call());
    const [calls, secondsEach] = stops(range.from, range.to, speed, 1);
    const frames: Frame[] = [];
    for (const call of calls) {
      await seek(trace, ["call", Math.round(call)], signal);
      const moment = trace.moment();
      const heat = hasHeat ? heatLayer(trace.heat()) : undefined;
      frames.push({
        scene: () => ({ ...momentScene(puzzle, spec, moment, language), heat }),
        caption: `${PLAYER_WORDS[language].atCall(moment.call)} · ${momentSentence(puzzle, spec, setting, moment, language)}`,
      });
    }
    return { frames, secondsEach, lastCall: range.to };
  } finally {
    trace.close();
  }
}
