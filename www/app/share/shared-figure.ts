// What is being shared: a figure as it stood when the dialog opened, and how the author wants it.

import type { Figure } from "../../figure/figure";
import type { PuzzleDef } from "../../figure/puzzle";
import type { Spec } from "../../generated/core";
import type { Attributes } from "../../state/attribute-values";
import { attributesOf } from "../../state/attributes";
import type { Settings } from "../../state/settings";
import type { Language } from "../../words/language";
import type { Plate } from "../pictures/sheet";
import { IS_LOCAL, PAGE_ADDRESS } from "./hosting";

/** A loop that ends on the call on show starts this many calls earlier. */
const LEAD_IN = 6;
const FIRST_CALLS = 30;
const USUAL_SPEED = 4;

export interface Choices {
  controls: "full" | "mini" | "none";
  theme: "auto" | "light" | "dark";
  lang: Language;
  editable: boolean;
  loops: boolean;
  linksBack: boolean;
  hasCaption: boolean;
  from: number;
  to: number;
  speed: number;
}

export class SharedFigure {
  readonly puzzle: PuzzleDef;
  readonly spec: Spec;
  readonly settings: Settings;
  readonly language: Language;
  readonly #figure: Figure;
  /** The attributes of this exact view and call. */
  readonly state: Attributes;
  readonly plates: Plate[];
  choices: Choices;

  constructor(figure: Figure, spec: Spec) {
    this.#figure = figure;
    this.puzzle = figure.puzzle;
    this.spec = spec;
    this.settings = figure.store.state.settings;
    this.language = figure.display.language;
    this.state = {
      ...attributesOf(figure.puzzle, figure.store.state),
      theme: undefined,
      editable: undefined,
    };
    this.plates = figure.contents.pictures.flatMap(({ surface: { scene, view }, caption }) =>
      scene
        ? [
            {
              scene,
              caption,
              zoom: view?.isZoomed ? { camera: view.camera, window: view.box } : undefined,
            },
          ]
        : [],
    );
    const { at = "1", from, to, speed, loop } = this.state;
    const call = Math.min(Number(at), Number.MAX_SAFE_INTEGER);
    this.choices = {
      controls: "mini",
      theme: "auto",
      lang: this.language,
      editable: false,
      loops: loop !== undefined,
      linksBack: !IS_LOCAL,
      hasCaption: true,
      from: Number(from ?? Math.max(1, call - LEAD_IN)),
      to: Math.min(
        Number(to ?? (call > 1 ? call : Number(from ?? 0) + FIRST_CALLS)),
        Number.MAX_SAFE_INTEGER,
      ),
      speed: Number(speed ?? (this.isSearch ? USUAL_SPEED / 2 : USUAL_SPEED)),
    };
  }

  get isSearch(): boolean {
    return this.state.view === "search";
  }

  /** What a GIF walks: the player's own moves, so as not to give the answer away, or else the answer. */
  get walk(): Uint32Array | undefined {
    const { answer } = this.#figure;
    const { player } = this.#figure.contents;
    const path = player
      ? player.attempt?.path
      : answer?.verdict === "yes"
        ? answer.path
        : undefined;
    return path?.length ? path : undefined;
  }

  /** For file names. */
  get name(): string {
    return `${this.puzzle.name}-${this.spec.rows}x${this.spec.cols}`;
  }

  get title(): string {
    return `gridwalk: ${this.puzzle.boardName[this.language]}, ${this.puzzle.summary(this.spec)}`;
  }

  /** The attributes of the embedded figure. */
  get attributes(): Attributes {
    const { controls, theme, lang, editable, loops, linksBack, from, to, speed } = this.choices;
    const { at, panels, view } = this.state;
    const when = (isOn: boolean, value: string | number = ""): string | undefined =>
      isOn ? String(value) : undefined;
    return {
      ...this.state,
      at: loops ? undefined : at,
      from: when(loops && this.isSearch, from),
      to: when(loops && this.isSearch, to),
      speed: loops && view !== "race" ? String(speed) : this.state.speed,
      autoplay: when(loops),
      loop: when(loops),
      panels: controls === "full" ? panels : undefined,
      editable: when(editable),
      controls: when(controls !== "full", controls),
      theme: when(theme !== "auto", theme),
      lang,
      playground: when(linksBack, PAGE_ADDRESS),
    };
  }
}
