// After a NO: the nearest T that works, and the walls whose removal would make it YES.

import { html, nothing, type TemplateResult } from "lit";
import { askForPartial, boardRequest } from "../../../api/asking";
import type { Mark, Scene } from "../../../board/scene";
import { linkButton } from "../../../figure/controls";
import type { Tool, ToolContext, ToolInput } from "../../../figure/tool";
import type { Remedies, Spec } from "../../../generated/core";
import { Refining } from "../../../state/refining";
import { square } from "../../../words/squares";
import { brushAt } from "../editing";
import { CRACK } from "../glyphs";
import { TOOL_WORDS } from "./words";

/** The others are cracked on the board, where a click removes them too. */
const MOST_WALLS_NAMED = 2;

const isSettled = (remedies: Remedies): boolean => remedies.isComplete;

export class RemedyButtons implements Tool {
  readonly #context: ToolContext;
  readonly #remedies: Refining<Spec, Remedies>;

  constructor(context: ToolContext) {
    this.#context = context;
    this.#remedies = new Refining(context.display, {
      keyOf: (spec) => [spec],
      find: (spec, options) => askForPartial(boardRequest("advise", [spec], isSettled), options),
      isSettled,
    });
  }

  follow({ spec, answer, showsDetails }: ToolInput): void {
    this.#remedies.follow(showsDetails && answer?.verdict === "no" ? spec : undefined);
  }

  annotate(scene: Scene): Scene {
    const walls = this.#remedies.result?.walls ?? [];
    const cracks = walls.map((cell): Mark => ({ glyph: CRACK, cell, tone: "head" }));
    return { ...scene, marks: [...scene.marks, ...cracks] };
  }

  actions(spec: Spec): TemplateResult | undefined {
    const { display, edit } = this.#context;
    const words = TOOL_WORDS[display.language];
    const { nearest, walls = [] } = this.#remedies.result ?? {};
    if (nearest === undefined && walls.length === 0) return undefined;
    const remove = (cell: number): TemplateResult =>
      linkButton(words.removeWall(square(spec, cell)), () =>
        edit(brushAt(spec, cell)(spec, [cell])),
      );
    return html`<span class="muted">${words.forYes}</span>
      ${nearest === undefined ? nothing : linkButton(words.useSteps(nearest), () => edit({ ...spec, steps: nearest }))}
      ${walls.slice(0, MOST_WALLS_NAMED).map(remove)}`;
  }
}
