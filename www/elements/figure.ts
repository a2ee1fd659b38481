// What <gridwalk-maze> and <gridwalk-tour> share: attributes in, history, layout and events out.

import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { Asking } from "../api/asking";
import type { Answer } from "../api/contract";
import { readFile } from "../api/reading";
import type { Brush } from "../board/editing";
import { History } from "../board/history";
import type { Scene, Size, Walk } from "../board/scene";
import type { CoreAnswer, CoreReason } from "../generated/core";
import { describeError, WORDS, type Words } from "../i18n";
import { Answering } from "./answering";
import { type Attributes, asAttribute } from "./attributes";
import { iconButton, segments } from "./controls";
import type { FigureHost, Help } from "./host";
import { Latest } from "./latest";
import { SETTING_NAMES, SETTING_PROPERTIES, settingsFrom, type ViewName } from "./settings";
import { Stage } from "./stage";
import { STYLES } from "./styles";
import { Surroundings } from "./surroundings";
import type { TextSource } from "./text-source";
import { AnswerView } from "./views/answer-view";
import { RaceView } from "./views/race-view";
import { SearchView } from "./views/search-view";
import type { Teaching } from "./views/teaching";
import type { View } from "./views/view";

const isTyping = (event: Event): boolean =>
  (event.target as Element).matches("textarea, [type=number]");

export abstract class Figure<Puzzle extends Size> extends LitElement implements FigureHost<Puzzle> {
  static override styles = STYLES;
  static override properties: PropertyDeclarations = {
    ...SETTING_PROPERTIES,
    at: { hasChanged: () => true },
    editable: { type: Boolean },
    // Only to hear of changes: `lang` is the browser's own property.
    langAttribute: { attribute: "lang" },
  };
  declare editable: boolean | undefined;
  standalone = false;

  readonly #surroundings = new Surroundings(this);
  readonly #answering: Answering<Puzzle> = new Answering(this);
  readonly #stage: Stage<Puzzle> = new Stage(this);
  readonly #views: Record<ViewName, View<Puzzle>> = {
    answer: new AnswerView(this, this.#answering),
    search: new SearchView(this, this.#answering),
    race: new RaceView(this, this.#answering),
  };
  #view: View<Puzzle> | undefined;
  readonly #loading = new Latest();
  readonly #ownText = new MutationObserver(() => {
    // New text replaces the reader's edits, which are held in the properties.
    const given = this.puzzleAttributes.map((name) => [name, this.getAttribute(name) ?? undefined]);
    if (this.textContent?.trim()) this.choose(Object.fromEntries(given));
    void this.#load();
  });
  #focused: Element | null | undefined;
  #history: History<Puzzle> | undefined;
  /** The puzzle's attributes as last read or written, to tell the page's changes from our own. */
  #known: string | undefined;
  #problem: unknown;

  abstract readonly textBox: TextSource;
  abstract readonly firstStep: number;
  abstract readonly teaching: Teaching<Puzzle>;
  protected abstract readonly puzzleAttributes: readonly string[];
  protected abstract parse(attributes: Attributes): Promise<Puzzle>;
  /** What `solve` or `tour` would be given. */
  protected abstract argumentOf(puzzle: Puzzle): unknown;
  protected abstract toolbar(puzzle: Puzzle): TemplateResult;
  protected abstract attributesOf(puzzle: Puzzle): Attributes;
  abstract solve(puzzle: Puzzle, asking: Asking): Promise<CoreAnswer>;
  abstract sceneOf(puzzle: Puzzle, walk?: Walk): Scene;
  abstract reasonSceneOf(puzzle: Puzzle, reason: CoreReason): Scene;
  abstract sentenceOf(puzzle: Puzzle, answer: CoreAnswer): string;
  abstract contentsOf(puzzle: Puzzle, cell: number): string | undefined;
  abstract brushAt(puzzle: Puzzle, cell: number, mayPan: boolean): Brush<Puzzle> | undefined;
  abstract typed(puzzle: Puzzle, key: string, cell: number): Puzzle | undefined;
  abstract helpOf(puzzle: Puzzle): Help;
  abstract detailsOf(puzzle: Puzzle): TemplateResult | undefined;

  /** The current puzzle's answer; `undefined` while it is being worked out. */
  get answer(): Answer | undefined {
    return this.#answering.result?.answer;
  }

  get puzzle(): Puzzle | undefined {
    return this.#history?.present;
  }

  /** The attributes that would show this figure again, once it has been opened or edited. */
  get state(): Attributes | undefined {
    const names = [...this.puzzleAttributes, ...SETTING_NAMES];
    return this.puzzle && { ...this.#read(names), ...this.#view?.state };
  }

  /** Whether `detailsOf` is on view. */
  protected get showsDetails(): boolean {
    const { view = "answer", controls = "full" } = this.#read(["view", "controls"]);
    return view === "answer" && controls === "full";
  }

  get words(): Words {
    return WORDS[this.#surroundings.language];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#reload();
    // A script in the head defines the element before its text has been parsed.
    this.#ownText.observe(this, { childList: true, characterData: true, subtree: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#ownText.disconnect();
    // So that it comes back at the same call.
    this.choose(this.#view?.state ?? {});
    this.#switchTo(undefined);
  }

  #switchTo(view: View<Puzzle> | undefined): void {
    if (view !== this.#view) this.#view?.leave();
    this.#view = view;
  }

  choose(attributes: Attributes): void {
    for (const [name, value] of Object.entries(attributes)) {
      Reflect.set(this, name, value === "" ? true : value);
    }
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  #read(names: readonly string[]): Attributes {
    const entries = names.map((name) => [name, asAttribute(Reflect.get(this, name))]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  get #spelling(): string {
    return JSON.stringify(this.#read(this.puzzleAttributes));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.puzzleAttributes.some((name) => changed.has(name))) this.#reload();
    if (changed.has("at")) this.#view?.reread?.();
    this.#focused = this.shadowRoot?.activeElement;
  }

  /** A control that goes away hands the focus to the board, so that the keys still work. */
  protected override updated(): void {
    if (
      this.#focused &&
      (!this.#focused.isConnected || this.#focused.matches(":disabled, [hidden]"))
    ) {
      this.renderRoot
        .querySelector<HTMLElement>(".grid, .player button")
        ?.focus({ preventScroll: true });
    }
  }

  #reload(): void {
    if (this.#spelling !== this.#known) void this.#load();
  }

  async #load(): Promise<void> {
    const signal = this.#loading.restart();
    this.#known = this.#spelling;
    // The old answer must not stand beside the new attributes, even for a moment.
    this.#answering.forget();
    const [puzzle, problem] = await this.parse(this.#read(this.puzzleAttributes)).then(
      (puzzle) => [puzzle, undefined] as const,
      (error: unknown) => [undefined, error] as const,
    );
    if (signal.aborted) return;
    this.#history = puzzle && new History(puzzle);
    this.#problem = problem;
    void this.#answering.ask();
  }

  /** Shows the puzzle that a link names. Rejects, changing nothing, if it is bad. */
  async open(attributes: Attributes): Promise<void> {
    const puzzle = await this.parse(attributes);
    settingsFrom(attributes, (error) => {
      throw error;
    });
    this.#loading.stop();
    this.choose(Object.fromEntries(SETTING_NAMES.map((name) => [name, attributes[name]])));
    this.#history = new History(puzzle);
    this.#adopt(puzzle);
  }

  /** Properties follow the puzzle, so that a page can change one and keep the rest. */
  #adopt(puzzle: Puzzle): void {
    this.choose(this.attributesOf(puzzle));
    this.#known = this.#spelling;
    this.#problem = undefined;
    void this.#answering.ask();
  }

  #change(move: (history: History<Puzzle>) => void): void {
    const before = this.puzzle;
    if (this.#history) move(this.#history);
    const { puzzle } = this;
    if (!puzzle || puzzle === before) return;
    // Calls are numbered afresh in the new search.
    this.choose({ at: undefined, from: undefined, to: undefined });
    this.#adopt(puzzle);
    this.dispatchEvent(
      new CustomEvent("change", { detail: this.argumentOf(puzzle), bubbles: true }),
    );
  }

  edit(puzzle: Puzzle, gesture?: unknown): void {
    this.#change((history) => history.record(puzzle, gesture));
  }

  abandon(gesture: unknown): void {
    this.#change((history) => history.abandon(gesture));
  }

  undo(): void {
    this.#change((history) => history.undo());
  }

  redo(): void {
    this.#change((history) => history.redo());
  }

  protected async openExample(attributes: Attributes): Promise<void> {
    this.edit(await this.parse(attributes));
  }

  async receive(data: File | string): Promise<void> {
    try {
      await this.textBox.read(typeof data === "string" ? data : await readFile(data));
      // Refused text and lists of cases are shown beside the answer.
      if (this.textBox.draft) this.choose({ view: undefined });
    } catch (error) {
      this.report(error);
    }
  }

  report(problem: unknown): void {
    this.#problem = problem;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (event.key.startsWith("Arrow")) event.stopPropagation();
    if (!this.editable || !(event.ctrlKey || event.metaKey) || isTyping(event)) return;
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.redo();
    else this.undo();
  }

  #onData(event: DragEvent | ClipboardEvent): void {
    const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
    const isFile = data?.types.includes("Files");
    if (!this.editable || !data || !(isFile || (event.type === "paste" && !isTyping(event))))
      return;
    event.preventDefault();
    if (event.type !== "dragover") void this.receive(data.files[0] ?? data.getData("text"));
  }

  #toolbar(puzzle: Puzzle): TemplateResult {
    const { words } = this;
    return html`<div class="toolbar">
      ${this.toolbar(puzzle)}
      <div class="group history">
        ${iconButton("undo", words.undo, () => this.undo(), !this.#history?.canUndo)}
        ${iconButton("redo", words.redo, () => this.redo(), !this.#history?.canRedo)}
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { puzzle, words } = this;
    const problems: unknown[] = this.#problem === undefined ? [] : [this.#problem];
    const settings = settingsFrom(this.#read(SETTING_NAMES), (error) => problems.push(error));
    const messages = problems.map(
      (problem) => html`<p class="problem" role="alert">${describeError(words, problem)}</p>`,
    );
    const isFull = settings.controls === "full";
    this.#switchTo(puzzle && this.#views[settings.view]);
    const shown = puzzle && this.#view?.render(puzzle, settings);
    const chooseView = (view: ViewName): void =>
      this.choose({ view: view === "answer" ? undefined : view, at: undefined });
    const tabs = segments(words.search.viewsLabel, words.search.views, settings.view, chooseView);
    const scheme = settings.theme === "auto" ? this.#surroundings.scheme : settings.theme;
    return html`<div class="frame ${scheme} ${settings.controls} ${this.standalone ? "standalone" : "guest"}"
      lang=${words.tag} @keydown=${this.#onKey} @dragover=${this.#onData} @drop=${this.#onData} @paste=${this.#onData}>
      ${
        puzzle && shown
          ? html`${isFull && this.editable ? this.#toolbar(puzzle) : nothing}
              <div class="pane">
                ${"scene" in shown ? [this.#stage.render(puzzle, shown.scene, isFull), isFull ? this.#stage.hint(puzzle) : nothing] : shown.boards}
              </div>
              <div class="side ${settings.view}">${isFull ? tabs : nothing}${messages}${this.#stage.keys(puzzle)}${shown.panel}</div>
              ${settings.controls === "none" ? nothing : html`<div class="player">${shown.player}</div>`}`
          : html`<div class="empty">${messages}</div>`
      }
    </div>`;
  }
}
