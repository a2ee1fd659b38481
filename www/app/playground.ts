// The page: its tabs, and the link that holds their state.

import { html, nothing, render } from "lit";
import { GridwalkError } from "../api/error";
import { PUZZLES } from "../puzzles";
import { type Attributes, oneOf } from "../state/attribute-values";
import { NewerLink, readLink, writeLink } from "../state/link";
import { LANGUAGE_TAGS } from "../words/language";
import { describeProblem, Problem } from "../words/problem";
import { Address, type Entry } from "./address";
import { Debug } from "./debug";
import { Exercises } from "./exercises";
import { header } from "./header";
import { Lessons } from "./lessons";
import { Preferences } from "./preferences";
import { PuzzleSection } from "./puzzle-section";
import type { Look, Section } from "./section";
import { Shelf } from "./shelf";
import { recall, remember } from "./storage";
import { APP_WORDS } from "./words";

export class Playground {
  readonly #root: HTMLElement;
  readonly #sections: readonly Section[];
  readonly #debug: Debug;
  readonly #preferences = new Preferences(() => this.#update());
  readonly #shelf = new Shelf();
  readonly #address = new Address(
    () => this.#fragment(),
    () => this.#shelf.versions,
  );
  #section: Section;
  /** What the link asks for besides the tab's state, which is kept in it. */
  #extras: Attributes = {};
  #damage: unknown;
  #opening = 0;
  /** Links are opened one after another, however quickly Back is pressed. */
  #queue: Promise<void> = Promise.resolve();

  constructor(root: HTMLElement) {
    this.#root = root;
    const relink = (): void => void (this.#opening === 0 && this.#address.refresh());
    const redraw = (): void => void (this.#opening === 0 && this.#update());
    const turn = (): void => this.#turnPage();
    const puzzles = PUZZLES.map((puzzle) => new PuzzleSection(puzzle, relink));
    const tabOf = (puzzle: string): Attributes | undefined =>
      puzzles.find(({ name }) => name === puzzle)?.state;
    this.#debug = new Debug(redraw, turn, tabOf);
    this.#sections = [...puzzles, new Lessons(redraw, turn, tabOf), this.#debug, new Exercises()];
    this.#section = this.#sections[0] as Section;
  }

  async start(): Promise<void> {
    addEventListener("popstate", () => {
      // Nothing can be saved while the entry opens, and a reload may come before it has.
      this.#save();
      const entry = this.#address.arrive();
      // Back changes the tab, and leaves the language and the theme as the reader has set them.
      void this.#inTurn(() => this.#follow(entry, entry.versions === undefined));
    });
    addEventListener("paste", (event) => void this.#onPaste(event));
    addEventListener("keydown", (event) => {
      const isOutside =
        event.target === document.body || (event.target as Element).closest("header");
      if (isOutside) this.#section.onKey?.(event);
    });
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, (event) => this.#onDrag(event));
    // A phone may drop a hidden tab without another word.
    document.addEventListener("visibilitychange", () => this.#save());
    addEventListener("pagehide", () => {
      this.#save();
      this.#address.leave();
    });
    const entry = this.#address.arrive();
    await this.#inTurn(async () => {
      for (const section of this.#sections) {
        await section.open({});
        await this.#shelf.start(section, entry.versions);
      }
      await this.#follow(entry, true);
    });
    if (this.#extras.embed !== undefined || recall("localStorage", "visited")) return;
    remember("localStorage", "visited", true);
    this.#section.introduce?.();
  }

  /** A puzzle's tab hands the input of another judge to the tab that reads it. */
  async #onPaste(event: ClipboardEvent): Promise<void> {
    const { target, clipboardData } = event;
    const data = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (!data) return;
    const [field] = event.composedPath();
    // One line of numbers in a field is a part of what is being typed there.
    const isPart =
      field instanceof HTMLInputElement ||
      (field instanceof HTMLTextAreaElement && /^[\d ,]*\s*$/.test(String(data)));
    const mayLeave = this.#section.isReplacedByLink && this.#extras.embed === undefined && !isPart;
    if (mayLeave && typeof data === "string" && (await this.#debug.offer(data)))
      this.#show(this.#debug);
    else this.#section.receive?.(data, target);
  }

  /** Left alone, the browser would open the file in place of the page. */
  #onDrag(event: DragEvent): void {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type !== "drop" || !file) return;
    const taker = [this.#section, ...this.#sections].find((section) => section.receive);
    if (taker) this.#show(taker);
    taker?.receive?.(file, null);
  }

  #save(): void {
    // A tab that is half open would be saved over its own record.
    if (this.#opening === 0) for (const section of this.#sections) this.#shelf.save(section);
  }

  /** The reader has gone to another tab, lesson or topic, from which Back will return. */
  #turnPage(): void {
    this.#address.push();
    this.#update();
  }

  #show(section: Section): void {
    if (section === this.#section) return;
    this.#section = section;
    this.#turnPage();
  }

  #inTurn(open: () => Promise<void>): Promise<void> {
    this.#opening++;
    this.#queue = this.#queue
      .then(open)
      .finally(() => --this.#opening === 0 && this.#update())
      .catch(reportError);
    return this.#queue;
  }

  /** The tab whose `place` has this value under `key`; the first with that key if it is absent. */
  #sectionAt(key: string, value: string | undefined): Section {
    const name = oneOf(
      key,
      value,
      this.#sections.flatMap(({ place }) => place[key] ?? []),
    );
    return this.#sections.find(({ place }) => place[key] === name) ?? this.#section;
  }

  async #follow({ fragment, versions }: Entry, adoptsLook: boolean): Promise<void> {
    this.#damage = undefined;
    try {
      const { puzzle, page, embed, editable, lang, theme, ...attributes } =
        await readLink(fragment);
      this.#extras = { ...this.#extras, editable, ...(adoptsLook && { lang, theme }), embed };
      if (adoptsLook) this.#preferences.adopt(lang, theme);
      // Only the bare address may leave the puzzle out.
      const isBare = Object.keys(attributes).length === 0;
      this.#section =
        page === undefined
          ? this.#sectionAt("puzzle", puzzle ?? (isBare ? undefined : ""))
          : this.#sectionAt("page", page);
      await this.#shelf.open(this.#section, attributes, versions);
    } catch (error) {
      this.#damage = error;
      await this.#shelf.open(this.#section, {});
    }
  }

  async #fragment(): Promise<string | undefined> {
    const { place, state } = this.#section;
    return state && this.#opening === 0
      ? writeLink(place, { ...state, ...this.#extras })
      : undefined;
  }

  #act(change: () => void): void {
    change();
    this.#update();
  }

  #describeDamage(): string {
    const { language } = this.#preferences;
    const error = this.#damage;
    const words = APP_WORDS[language];
    if (error instanceof NewerLink) return words.damagedLink(words.newerLink);
    // A failure to unpack has only the browser's own words, which would explain nothing.
    const isExplained = error instanceof Problem || error instanceof GridwalkError;
    return words.damagedLink(isExplained ? describeProblem(error)[language] : "");
  }

  #update(): void {
    const { language, theme } = this.#preferences;
    const isEmbedded = this.#extras.embed !== undefined;
    const isEditable = !isEmbedded || this.#extras.editable !== undefined;
    const look = { language, theme, isEmbedded, isEditable };
    this.#section.follow(look);
    this.#draw(look);
    void this.#address.refresh();
  }

  #draw(look: Look): void {
    const { language, theme, isEmbedded } = look;
    const preferences = this.#preferences;
    const words = APP_WORDS[language];
    Object.assign(document.documentElement, { lang: LANGUAGE_TAGS[language], className: theme });
    document.title = words.title;
    const contents = this.#section.render(look);
    const top = header({
      language,
      sections: this.#sections.filter(
        (section) => !section.isUnlisted || section === this.#section,
      ),
      current: this.#section,
      show: (section) => this.#show(section),
      switchLanguage: () =>
        this.#act(() => {
          preferences.switchLanguage();
          this.#extras = { ...this.#extras, lang: undefined };
        }),
      switchTheme: () =>
        this.#act(() => {
          preferences.switchTheme();
          this.#extras = { ...this.#extras, theme: undefined };
        }),
    });
    const notice = html`<div class="notice" role="alert">
      <span>${this.#describeDamage()}</span>
      <button @click=${() => this.#act(() => (this.#damage = undefined))}>${words.dismiss}</button>
    </div>`;
    render(
      html`${isEmbedded ? nothing : top}
        <main>${isEmbedded ? html`<h1 class="unseen">gridwalk</h1>` : nothing}${this.#damage === undefined ? nothing : notice}${contents}</main>`,
      this.#root,
    );
  }
}
