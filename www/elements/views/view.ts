import type { TemplateResult } from "lit";
import type { Scene } from "../../board/scene";

/** The attributes that say how a figure is shown, checked. */
export interface Settings {
  controls: "full" | "mini" | "none";
  theme: "auto" | "light" | "dark";
  autoplay: boolean;
  loop: boolean;
  /** Steps a second. */
  speed: number | undefined;
}

/** One way of looking at a puzzle: what is on the board, beside it and under it. */
export interface View<Puzzle> {
  render(
    puzzle: Puzzle,
    settings: Settings,
  ): { scene: Scene; panel: TemplateResult; player: TemplateResult };
}
