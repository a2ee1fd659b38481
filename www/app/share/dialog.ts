// Share & embed.

import { html, nothing, render } from "lit";
import { errorAlert, iconButton, segments } from "../../figure/controls";
import { CONTROL_WORDS } from "../../figure/controls/words";
import { Latest } from "../../state/latest";
import { writeLink } from "../../state/link";
import { type SettingName, searchSettingOf } from "../../state/settings";
import { joined, type Language } from "../../words/language";
import { describeError } from "../../words/user-error";
import { lastCallUpTo, within } from "../pictures/range";
import { APP_WORDS } from "../words";
import { AnnotatePanel } from "./annotate-panel";
import { lineField } from "./code-field";
import type { ShareContext } from "./context";
import { EmbedPanel } from "./embed-panel";
import { ExercisePanel } from "./exercise-panel";
import { PAGE_ADDRESS } from "./hosting";
import { lengthAlert } from "./link-length";
import { PicturePanel } from "./picture-panel";
import { dropSecondClick } from "./second-click";
import type { Choices, SharedFigure } from "./shared-figure";
import { SHARE_WORDS } from "./words";

/** A search may never end. Past this, only making a GIF looks further. */
const RANGE_CHECK_MS = 2000;

export class ShareDialog implements ShareContext {
  readonly shared: SharedFigure;
  readonly language: Language;
  readonly #dialog = document.createElement("dialog");
  readonly #panels: {
    embed: EmbedPanel;
    pictures: PicturePanel;
    annotate: AnnotatePanel;
    exercise: ExercisePanel;
  };
  readonly #rangeCheck = new Latest();
  /** The search's last call, if the range that was asked for went past it. */
  #passedEnd: number | undefined;
  #link = "";
  /** The figure has changed since it was last pictured, and may have taken a moment to follow. */
  #isAnnotated = false;
  #error: unknown;
  #announcement = "";

  constructor(shared: SharedFigure) {
    this.shared = shared;
    this.language = shared.language;
    this.#panels = {
      embed: new EmbedPanel(this),
      pictures: new PicturePanel(this),
      annotate: new AnnotatePanel(this),
      exercise: new ExercisePanel(this),
    };
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  async open(): Promise<void> {
    const dialog = this.#dialog;
    const opened = new AbortController();
    dialog.setAttribute("aria-labelledby", "share-title");
    dialog.addEventListener("close", () => {
      opened.abort();
      this.#rangeCheck.stop();
      this.#panels.pictures.stop();
      dialog.remove();
    });
    // A selection that is dragged out of a field also ends in a click on the backdrop.
    let pressed: EventTarget | null = null;
    dialog.addEventListener("pointerdown", ({ target }) => (pressed = target));
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog && pressed === dialog) this.#dismiss();
    });
    // The page would take a paste for a new puzzle.
    dialog.addEventListener("paste", (event) => event.stopPropagation());
    // Back, or a dropped file, changes the figure that is being shared.
    for (const type of ["popstate", "drop"])
      addEventListener(type, () => dialog.close(), { signal: opened.signal });
    document.body.append(dialog);
    this.redraw();
    dialog.showModal();
    dropSecondClick();
    void this.#checkRange();
    await this.#relink();
  }

  async #relink(): Promise<void> {
    const { puzzle, state } = this.shared;
    const fragment = await writeLink({ puzzle: puzzle.name }, state);
    if (state === this.shared.state) this.#link = PAGE_ADDRESS + fragment;
    this.redraw();
  }

  annotate(name: SettingName, text: string | undefined): void {
    try {
      this.shared.annotate(name, text);
      this.#isAnnotated = true;
      this.#panels.pictures.showStill();
      this.announce("");
      if (name === "at") void this.#checkRange();
      void this.#relink();
    } catch (error) {
      this.report(error);
    }
  }

  #dismiss(): void {
    dropSecondClick();
    this.#dialog.close();
  }

  async #checkRange(): Promise<void> {
    const { puzzle, spec, settings, choices, isSearch } = this.shared;
    if (!isSearch) return;
    const signal = this.#rangeCheck.restart();
    const timer = setTimeout(() => signal.aborted || this.#rangeCheck.stop(), RANGE_CHECK_MS);
    const search = lastCallUpTo(spec, searchSettingOf(puzzle, settings), choices.to, signal);
    // The figure itself says why a search cannot be run.
    const end = await search.catch(() => Infinity);
    clearTimeout(timer);
    if (end < choices.to && !signal.aborted) this.endAt(end);
  }

  endAt(call: number): void {
    const { shared } = this;
    if (shared.choices.to <= call) return;
    if (shared.hasAskedRange) this.#passedEnd = call;
    shared.mendRange(within(shared.choices, call));
    this.redraw();
  }

  choose(choices: Partial<Choices>): void {
    this.shared.choose(choices);
    this.#panels.pictures.showStill();
    this.#passedEnd = undefined;
    if ("to" in choices) void this.#checkRange();
    this.announce("");
  }

  report(error: unknown): void {
    this.#error = error;
    this.redraw();
  }

  announce(text: string): void {
    this.#announcement = text;
    this.report(undefined);
  }

  redraw(): void {
    if (!this.#dialog.isConnected) return;
    const { language, shared } = this;
    const words = SHARE_WORDS[language];
    const { panel } = shared.choices;
    this.#panels[panel].follow();
    const show = (panel: Choices["panel"]): void => {
      shared.choose({ panel });
      if (this.#isAnnotated) shared.refresh();
      this.#isAnnotated = false;
      this.announce("");
      this.#dialog.querySelector(".scroller")?.scrollTo(0, 0);
    };
    const error = this.#error;
    const end = (panel === "pictures" || shared.choices.loops) && this.#passedEnd;
    const news = joined(language, !!end && words.rangeMended(end), this.#announcement);
    render(
      html`<div class="share">
        <div class="title">
          <h2 id="share-title">${APP_WORDS[language].share}</h2>
          ${segments(words.kind, words.kinds, panel, show)}
          ${iconButton("no", CONTROL_WORDS[language].close, () => this.#dismiss())}
        </div>
        <div class="scroller">
          ${panel === "exercise" ? html`<p class="muted">${words.notTheirLink}</p>` : html`${lineField(this, words.link, this.#link)}${lengthAlert(this.#link, language)}`}
          <div class="panel">${this.#panels[panel].render()}</div>
        </div>
        <div class="news">
          ${error === undefined ? nothing : errorAlert(describeError(error)[language])}
          <p role="status">${error === undefined ? news : ""}</p>
        </div>
      </div>`,
      this.#dialog,
    );
  }
}
