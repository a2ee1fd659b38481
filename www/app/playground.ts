// The page: its tabs, and the link that holds their state.

import { html, nothing, render } from "lit";
import { GridwalkError } from "../api/error";
import { PUZZLES } from "../puzzles";
import { type Attributes, oneOf } from "../state/attribute-values";
import { NewerLink, readLink, writeLink } from "../state/link";
import { LANGUAGE_TAGS } from "../words/language";
import { describeProblem, Problem } from "../words/problem";
import { Address } from "./address";
import { Debug } from "./debug";
import { header } from "./header";
import { Lessons } from "./lessons";
import { Preferences } from "./preferences";
import { PuzzleSection } from "./puzzle-section";
import type { Look, Section } from "./section";
import { recall, remember } from "./storage";
import { APP_WORDS } from "./words";

interface Session {
  fragment: string;
  /** The name of the section on show. */
  tab: string;
}

export class Playground {
  readonly #root: HTMLElement;
  readonly #sections: readonly Section[];
  readonly #preferences = new Preferences(() => this.#update());
  readonly #address = new Address(() => this.#fragment());
  #section: Section;
  /** What the link asks for besides the tab's state, which is kept in it. */
  #extras: Attributes = { theme: undefined, editable: undefined };
  #damage: unknown;
  #opening = 0;

  constructor(root: HTMLElement) {
    this.#root = root;
    const relink = (): void => void (this.#opening === 0 && this.#address.refresh());
    const redraw = (): void => void (this.#opening === 0 && this.#update());
    const puzzles = PUZZLES.map((puzzle) => new PuzzleSection(puzzle, relink));
    this.#sections = [...puzzles, new Lessons(redraw), new Debug(redraw)];
    this.#section = this.#sections[0] as Section;
  }

  async start(): Promise<void> {
    // By the time the event arrives, the address bar may have been written over with the old state.
    addEventListener("hashchange", ({ newURL }) => this.#follow(new URL(newURL).hash));
    addEventListener("paste", ({ target, clipboardData }) => {
      const data = clipboardData?.files[0] ?? clipboardData?.getData("text");
      if (data) this.#section.receive?.(data, target);
    });
    addEventListener("keydown", (event) => {
      const isOutside =
        event.target === document.body || (event.target as Element).closest("header");
      if (isOutside) this.#section.onKey?.(event);
    });
    // A phone may drop a hidden tab without another word.
    document.addEventListener("visibilitychange", () => this.#save());
    addEventListener("pagehide", () => this.#save());
    const [navigation] = performance.getEntriesByType(
      "navigation",
    ) as PerformanceNavigationTiming[];
    const session = recall("sessionStorage", "session") as Session | undefined;
    // On a reload the session is the newer of the two, as the address bar may lag an edit.
    const isReturning =
      navigation?.type === "reload" ||
      (navigation?.type === "back_forward" && session?.fragment === location.hash);
    this.#opening++;
    for (const section of this.#sections) await section.open({});
    this.#opening--;
    await this.#follow(location.hash, isReturning ? session : undefined);
    if (this.#extras.embed !== undefined || recall("localStorage", "visited")) return;
    remember("localStorage", "visited", true);
    this.#section.introduce?.();
  }

  /** Each tab has a record of its own, so that one too large to keep costs the others nothing. */
  #save(): void {
    const session: Session = { fragment: location.hash, tab: this.#section.name };
    remember("sessionStorage", "session", session);
    for (const section of this.#sections) remember("sessionStorage", section.name, section.saved);
  }

  /** The link has been opened already, and stands for a tab that could not be kept. */
  async #resume({ tab }: Session): Promise<void> {
    for (const section of this.#sections) {
      const saved = recall("sessionStorage", section.name);
      if (saved) await section.resume(saved);
      if (section.name === tab) this.#section = section;
    }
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

  async #follow(fragment: string, session?: Session): Promise<void> {
    this.#opening++;
    this.#damage = undefined;
    try {
      const { puzzle, page, embed, editable, lang, theme, ...attributes } =
        await readLink(fragment);
      this.#extras = { editable, lang, theme, embed };
      this.#preferences.adopt(lang, theme);
      // Only the bare address may leave the puzzle out.
      const isBare = Object.keys(attributes).length === 0;
      this.#section =
        page === undefined
          ? this.#sectionAt("puzzle", puzzle ?? (isBare ? undefined : ""))
          : this.#sectionAt("page", page);
      await this.#section.open(attributes);
      if (session) await this.#resume(session);
    } catch (error) {
      this.#damage = error;
      await this.#section.open({});
    }
    this.#opening--;
    this.#update();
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
      sections: this.#sections,
      current: this.#section,
      show: (section) => this.#act(() => (this.#section = section)),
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
