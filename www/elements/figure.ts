// What <gridwalk-maze> and <gridwalk-tour> share: attributes in, history, and events out.

import type { PropertyDeclarations, PropertyValues, TemplateResult } from "lit";
import type { Answer } from "../api/contract";
import { readFile } from "../api/reading";
import { History } from "../board/history";
import type { Size } from "../board/scene";
import { type Language, WORDS, type Words } from "../i18n";
import { Answering } from "./answering";
import { type Attributes, asAttribute } from "./attributes";
import { frame } from "./frame";
import { Game } from "./game";
import type { FigureHost, Host } from "./host";
import { Latest } from "./latest";
import { Presence } from "./presence";
import { SETTING_NAMES, SETTING_PROPERTIES, settingsFrom, type ViewName } from "./settings";
import { Stage } from "./stage";
import { STYLES } from "./styles";
import { Surroundings } from "./surroundings";
import type { Tool } from "./tool";
import { AnswerView } from "./views/answer-view";
import { PlayView } from "./views/play-view";
import { RaceView } from "./views/race-view";
import { SearchView } from "./views/search-view";
import type { Board, View } from "./views/view";

export abstract class Figure<Puzzle extends Size>
  extends Game<Puzzle>
  implements FigureHost<Puzzle>
{
  static override styles = STYLES;
  static override properties: PropertyDeclarations = {
    ...SETTING_PROPERTIES,
    at: { hasChanged: () => true },
    editable: { type: Boolean },
  };
  declare editable: unknown;
  fills: Host["fills"];
  onTap: Host["onTap"];
  tools: readonly Tool<Puzzle>[] = [];
  /** What is on view, for pictures. */
  boards: Board[] = [];

  readonly presence: Presence = new Presence(this);
  readonly #surroundings = new Surroundings(this, () => this.#redrawNow());
  readonly #answering: Answering<Puzzle> = new Answering(this);
  readonly #stage: Stage<Puzzle> = new Stage(this);
  readonly #views: Record<ViewName, View<Puzzle>> & { play: PlayView<Puzzle> } = {
    answer: new AnswerView(this, this.#answering),
    search: new SearchView(this, this.#answering),
    race: new RaceView(this, this.#answering),
    play: new PlayView(this),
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
  #announcement = "";
  #hasPainted: boolean | undefined;
  #language: Language | undefined;

  /** The current puzzle's answer; `undefined` while it is being worked out. */
  get answer(): Answer | undefined {
    return this.#answering.result?.answer;
  }

  get player(): PlayView<Puzzle> | undefined {
    return this.#view === this.#views.play ? this.#views.play : undefined;
  }

  get puzzle(): Puzzle | undefined {
    return this.#history?.present;
  }

  /** The attributes that would show this figure again, once it has been opened or edited. */
  get state(): Attributes | undefined {
    const names = [...this.puzzleAttributes, ...SETTING_NAMES];
    return this.puzzle && { ...this.#read(names), ...this.#view?.state };
  }

  /** In a host's page they follow a frame behind the board and the verdict, which then paint sooner. */
  get showsDetails(): boolean {
    const { view = "answer", controls = "full" } = this.#read(["view", "controls"]);
    return view === "answer" && controls === "full" && (this.#hasPainted || !!this.fills);
  }

  get language(): Language {
    return this.#surroundings.language;
  }

  get words(): Words {
    return WORDS[this.language];
  }

  /** Vue sets a flag's property to the empty string. */
  get isEditable(): boolean {
    return asAttribute(this.editable) !== undefined;
  }

  #redrawNow(): void {
    this.requestUpdate();
    this.performUpdate();
    for (const { surface } of this.boards) surface.draw(this.#surroundings.isPrinting);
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
    // A message that is already in words cannot follow the language.
    if (this.language !== this.#language && typeof this.#problem === "string")
      this.#problem = undefined;
    this.#language = this.language;
    for (const tool of this.tools) tool.follow?.(this.puzzle, this.showsDetails);
  }

  protected override updated(): void {
    if (this.puzzle && this.#hasPainted === undefined) {
      this.#hasPainted = false;
      requestAnimationFrame(() =>
        requestAnimationFrame(() => {
          this.#hasPainted = true;
          this.requestUpdate();
        }),
      );
    }
    // A control that goes away hands the focus to the board, so that the keys still work.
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
    // Calls and walks belong to the puzzle that they were made on.
    this.choose({ at: undefined, from: undefined, to: undefined, walk: undefined });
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
    if (this.#history?.canUndo) this.announce(this.words.undone);
    this.#change((history) => history.undo());
  }

  redo(): void {
    if (this.#history?.canRedo) this.announce(this.words.redone);
    this.#change((history) => history.redo());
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

  announce(text: string): void {
    // A live region is silent if its text stays the same.
    this.#announcement = text === this.#announcement ? `${text}\u00a0` : text;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { puzzle } = this;
    const problems: unknown[] = this.#problem === undefined ? [] : [this.#problem];
    const attributes = this.#read(SETTING_NAMES);
    const settings = settingsFrom(attributes, (error) => problems.push(error));
    this.#switchTo(puzzle && this.#views[settings.view]);
    const shown = puzzle && this.#view?.render(puzzle, settings);
    if (shown && "scene" in shown) {
      shown.scene = this.tools.reduce(
        (scene, tool) => tool.annotate?.(scene) ?? scene,
        shown.scene,
      );
      this.boards = [{ surface: this.#stage.surface, caption: shown.caption }];
    } else this.boards = shown?.boards ?? [];
    const { scheme, isPrinting } = this.#surroundings;
    return frame(this, {
      settings,
      shown,
      problems,
      stage: this.#stage,
      history: this.#history,
      state: { ...attributes, ...this.#view?.state },
      scheme: isPrinting ? "light" : settings.theme === "auto" ? scheme : settings.theme,
      announcement: this.#announcement,
    });
  }
}
