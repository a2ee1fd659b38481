// The frames of an animation: a walk, or a range of the teaching search.

import { travel } from "../../api/timeline";
import type { Scene, Size } from "../../board/scene";
import { longTrailOf } from "../../board/trail";
import type { FigureHost } from "../../elements/host";
import { heatLayer } from "../../elements/views/heat-panel";
import { momentScene, momentSentence } from "../../elements/views/moment-scene";

/** A longer animation skips evenly between frames. */
export const MOST_FRAMES = 400;
const MOST_FRAMES_A_SECOND = 25;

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
  const gap = Math.max(finest, speed / MOST_FRAMES_A_SECOND, (to - from) / (MOST_FRAMES - 1));
  const gaps = Math.max(Math.min(to - from, 1), Math.floor((to - from) / gap + 1e-9));
  const places = Array.from(
    { length: gaps + 1 },
    (_, index) => from + (index && (index * (to - from)) / gaps),
  );
  // However long the range, no frame stays for longer than one step would.
  const seconds = Math.min((to - from) / Math.max(gaps, 1), 1) / speed;
  return [places, Math.max(seconds, 1 / MOST_FRAMES_A_SECOND)];
}

export async function walkReel<Puzzle extends Size>(
  host: FigureHost<Puzzle>,
  puzzle: Puzzle,
  path: Uint32Array,
  speed: number,
  signal: AbortSignal,
): Promise<Reel> {
  const { words, firstStep } = host;
  const trail = await longTrailOf(path, puzzle.rows * puzzle.cols, signal);
  const last = path.length - 1;
  const [positions, secondsEach] = stops(0, last, speed, 1 / 4);
  const frames = positions.map((position) => ({
    scene: () => host.sceneOf(puzzle, { trail, position, acted: true }),
    caption: words.stepOf(Math.floor(position) + firstStep, last + firstStep),
  }));
  return { frames, secondsEach };
}

export interface SearchRange {
  setting: string;
  from: number;
  to: number;
  hasHeat: boolean;
}

/** `onProgress` hears the share of the range that has been searched. */
export async function searchReel<Puzzle extends Size>(
  host: FigureHost<Puzzle>,
  puzzle: Puzzle,
  { setting, from, to, hasHeat }: SearchRange,
  speed: number,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Reel> {
  const timeline = await host.teaching.open(puzzle, setting);
  try {
    // The search may end before the range does.
    await travel(timeline, ["call", to], signal, async () => onProgress(timeline.call() / to));
    const last = timeline.call();
    const [calls, secondsEach] = stops(Math.min(from, last), last, speed, 1);
    const frames: Frame[] = [];
    for (const call of calls) {
      await travel(timeline, ["call", Math.round(call)], signal);
      const moment = timeline.moment();
      const heat = hasHeat ? heatLayer(timeline.heat()) : undefined;
      frames.push({
        scene: () => ({ ...momentScene(host, puzzle, moment), heat }),
        caption: `${host.words.search.raceAt(moment.call)} · ${momentSentence(host, puzzle, setting, moment)}`,
      });
    }
    return { frames, secondsEach };
  } finally {
    timeline.free();
  }
}
