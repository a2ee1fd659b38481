// The playground's two figures: the embeddable elements, with tools added.

import type { Size } from "../../board/scene";
import type { Figure } from "../../elements/figure";
import { MazeElement } from "../../elements/maze/element";
import type { Tool } from "../../elements/tool";
import { TourElement } from "../../elements/tour/element";
import { Counting } from "./counting";
import { examples, MAZE_PRESETS, TOUR_PRESETS } from "./examples";
import { Export } from "./export";
import { Generator } from "./generator";
import { Remedies } from "./remedies";
import { StartsOverlay } from "./starts";
import css from "./tools.css";

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

function equip<Puzzle extends Size>(figure: Figure<Puzzle>, tools: Tool<Puzzle>[]): void {
  figure.tools = tools;
  figure.addController({
    hostConnected(): void {
      const sheets = figure.shadowRoot?.adoptedStyleSheets;
      if (!sheets?.includes(sheet)) sheets?.push(sheet);
    },
  });
}

export function mazeWithTools(): MazeElement {
  const maze = new MazeElement();
  equip(maze, [
    examples(maze, MAZE_PRESETS, (words) => words.mazePresets),
    new Remedies(maze),
    new Generator(maze),
  ]);
  return maze;
}

export function tourWithTools(): TourElement {
  const tour = new TourElement();
  equip(tour, [
    examples(tour, TOUR_PRESETS, (words) => words.tourPresets),
    new StartsOverlay(tour),
    new Export(tour),
    new Counting(tour),
  ]);
  return tour;
}
