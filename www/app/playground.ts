// The page: its tabs, and the link that holds their state.

import { html, nothing, render } from "lit";
import { type Attributes, oneOf } from "../elements/attributes";
import { describeError, WORDS } from "../i18n";
import { PAGE_WORDS } from "../i18n/page";
import { Address } from "./address";
import { Clinic } from "./clinic";
import { header, type Tab } from "./header";
import { Lessons } from "./lessons";
import { NewerLink, readLink, writeLink } from "./link";
import { Preferences } from "./preferences";
import { PuzzleSection } from "./puzzle-section";
import type { Section } from "./section";
import { recall, remember } from "./storage";
import { mazeWithTools, tourWithTools } from "./tools";

interface Session {
  fragment: string;
  tab: Tab;
}

export class Playground {
  readonly #root: HTMLElement;
  readonly #sections: Record<Tab, Section>;
  readonly #preferences = new Preferences(() => this.#render());
  readonly #address = new Address(() => this.#fragment());
  #tab: Tab = "maze";
  /** What the link asks for besides the tab's state, which is kept in it. */
  #extras: Attributes = { theme: undefined };
  #damage: unknown;
  #opening = 0;

  constructor(root: HTMLElement) {
    this.#root = root;
    const relink = (): void => void (this.#opening === 0 && this.#address.refresh());
    const redraw = (): void => void (this.#opening === 0 && this.#render());
    this.#sections = {
      maze: new PuzzleSection(mazeWithTools(), {}, relink),
      tour: new PuzzleSection(tourWithTools(), { size: "8x8", start: "1,1" }, relink),
      lessons: new Lessons(redraw),
      debug: new Clinic(redraw),
    };
  }

  get #section(): Section {
    return this.#sections[this.#tab];
  }

  get #tabs(): [Tab, Section][] {
    return Object.entries(this.#sections) as [Tab, Section][];
  }

  async start(): Promise<void> {
    // By the time the event arrives, the address bar may have been written over with the old state.
    addEventListener("hashchange", ({ newURL }) => this.#follow(new URL(newURL).hash));
    addEventListener("paste", ({ target, clipboardData }) => {
      const data = clipboardData?.files[0] ?? clipboardData?.getData("text");
      if (data) this.#section.receive?.(data, target);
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
    for (const [, section] of this.#tabs) await section.open({});
    this.#opening--;
    await this.#follow(location.hash, isReturning ? session : undefined);
  }

  /** Each tab has a record of its own, so that one too large to keep costs the others nothing. */
  #save(): void {
    const session: Session = { fragment: location.hash, tab: this.#tab };
    remember("sessionStorage", "session", session);
    for (const [tab, section] of this.#tabs) remember("sessionStorage", tab, section.saved);
  }

  /** The link has been opened already, and stands for a tab that could not be kept. */
  async #resume({ tab }: Session): Promise<void> {
    for (const [name, section] of this.#tabs) {
      const saved = recall("sessionStorage", name);
      if (saved) await section.resume(saved);
      if (name === tab) this.#tab = name;
    }
  }

  /** The tab whose `place` has this value under `key`; the first with that key if it is absent. */
  #tabAt(key: string, value: string | undefined): Tab {
    const names = this.#tabs.flatMap(([, { place }]) => place[key] ?? []);
    const name = oneOf(key, value, names as [string, ...string[]]);
    return this.#tabs.find(([, { place }]) => place[key] === name)?.[0] ?? this.#tab;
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
      this.#tab =
        page === undefined
          ? this.#tabAt("puzzle", puzzle ?? (isBare ? undefined : ""))
          : this.#tabAt("page", page);
      await this.#section.open(attributes);
      if (session) await this.#resume(session);
    } catch (error) {
      this.#damage = error;
      await this.#section.open({});
    }
    this.#opening--;
    this.#render();
  }

  async #fragment(): Promise<string | undefined> {
    const { place, state } = this.#section;
    return state && this.#opening === 0
      ? writeLink(place, { ...state, ...this.#extras })
      : undefined;
  }

  #act(change: () => void): void {
    change();
    this.#render();
  }

  #describeDamage(): string {
    const { language } = this.#preferences;
    const error = this.#damage;
    const words = PAGE_WORDS[language];
    if (error instanceof NewerLink) return words.damagedLink(words.newerLink);
    // A failure to unpack has only the browser's own words, which would explain nothing.
    const isExplained = error instanceof Error && ("say" in error || "kind" in error);
    return words.damagedLink(isExplained ? describeError(WORDS[language], error) : "");
  }

  #render(): void {
    const preferences = this.#preferences;
    const { language, theme } = preferences;
    const words = PAGE_WORDS[language];
    const section = this.#section;
    Object.assign(document.documentElement, { lang: WORDS[language].tag, className: theme });
    document.title = words.title;
    const isEmbedded = this.#extras.embed !== undefined;
    const isEditable = !isEmbedded || this.#extras.editable !== undefined;
    const contents = section.render({ language, theme, isEmbedded, isEditable });
    const top = header({
      words,
      tab: this.#tab,
      show: (tab) => this.#act(() => (this.#tab = tab)),
      placeOf: (tab) => this.#sections[tab].place,
      share: section.share?.bind(section),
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
    void this.#address.refresh();
  }
}
