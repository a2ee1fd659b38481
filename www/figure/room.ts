// How much a figure in a post will hold. Its attributes tell, so it has its size before it has its answer.

import type { Size } from "../board/grid";
import type { Settings } from "../state/settings";
import type { Layout } from "./layout";

/** Heights in em, as the styles give them. */
const QUESTION = 3.7;
const SENTENCE = 4.8;
const COUNTERS = 1.6;
const REPLIES = 3;
const PLAYER = 3.5;
const LINK = 1.9;

/** The custom properties from which layout.css works out the figure's width and height. */
export function roomFor(
  { rows, cols }: Size,
  settings: Settings,
  layout: Layout,
): Record<string, string> {
  const { ask, caption, overlay, playground, race } = settings;
  const { view } = layout;
  const isSilent =
    caption === undefined ? view === "board" && !overlay : !caption.some(({ value }) => value);
  const heights = [
    layout.hasQuestion && QUESTION,
    (ask || !isSilent) && SENTENCE,
    view === "search" && !ask && COUNTERS,
    (ask === "exists" || (ask && view === "search")) && REPLIES,
    layout.hasPlayer && PLAYER,
    playground && LINK,
  ];
  return {
    "--_rows": String(rows),
    "--_cols": String(cols),
    "--_lanes": String(race?.length ?? 3),
    "--_text": `${heights.reduce<number>((sum, height) => sum + (height || 0), 0)}em`,
  };
}
