// The page around the two elements: tabs, and the link that holds their state.

import { html, nothing, render } from "lit";
import type { Size } from "../board/scene";
import { type Attributes, oneOf } from "../elements/attributes";
import type { Figure } from "../elements/figure";
import type { Draft } from "../elements/text-source";
import { describeError, WORDS } from "../i18n";
import { PAGE_WORDS } from "../i18n/page";
import { Address } from "./address";
import { header, type Tab } from "./header";
import { NewerLink, readLink, writeLink } from "./link";
import { Preferences } from "./preferences";
import { ShareDialog } from "./share/dialog";
import { Subject } from "./share/subject";
import { recall, remember } from "./storage";
import { mazeWithTools, tourWithTools } from "./tools";

const DEFAULTS: Record<Tab, Attributes> = { maze: {}, tour: { size: "8x8", start: "1,1" } };

/** What a reload would lose if there were only the link: the other tab, and unfinished text. */
interface Session {
  fragment: string;
  tab: Tab;
  states: Record<Tab, Attributes | undefined>;
  drafts: Record<Tab, Draft | undefined>;
}

export class Playground {
  readonly #root: HTMLElement;
  readonly #figures = { maze: mazeWithTools(), tour: tourWithTools() };
  readonly #preferences = new Preferences(() => this.#render());
  readonly #address = new Address(() => this.#fragment());
  #tab: Tab = "maze";
  /** What the link asks for besides the figure's state, which is kept in it. */
  #extras: Attributes = { theme: undefined };
  #damage: unknown;
  #opening = 0;

  constructor(root: HTMLElement) {
    this.#root = root;
    for (const figure of Object.values(this.#figures)) {
      figure.addController({
        hostUpdated: () => this.#opening === 0 && void this.#address.refresh(),
      });
    }
  }

  async start(): Promise<void> {
    addEventListener("hashchange", () => this.#follow(location.hash));
    addEventListener("paste", ({ target, clipboardData }) => {
      const data = clipboardData?.files[0] ?? clipboardData?.getData("text");
      const figure = this.#figures[this.#tab];
      if (data && target !== figure && figure.isEditable) void figure.receive(data);
    });
    addEventListener("pagehide", () => remember("sessionStorage", "session", this.#session));
    const [navigation] = performance.getEntriesByType(
      "navigation",
    ) as PerformanceNavigationTiming[];
    const session = recall("sessionStorage", "session") as Session | undefined;
    // On a reload the session is the newer of the two, as the address bar may lag an edit.
    const isReturning =
      navigation?.type === "reload" ||
      (navigation?.type === "back_forward" && session?.fragment === location.hash);
    await this.#figures.maze.open(DEFAULTS.maze);
    await this.#figures.tour.open(DEFAULTS.tour);
    await this.#follow(location.hash, isReturning ? session : undefined);
  }

  get #session(): Session {
    const { maze, tour } = this.#figures;
    const states = { maze: maze.state, tour: tour.state };
    return {
      fragment: location.hash,
      tab: this.#tab,
      states,
      drafts: { maze: maze.textBox.draft, tour: tour.textBox.draft },
    };
  }

  async #resume({ tab, states, drafts }: Session): Promise<void> {
    for (const name of ["maze", "tour"] as const) {
      const [figure, draft] = [this.#figures[name], drafts[name]];
      await figure.open(states[name] ?? DEFAULTS[name]);
      if (draft) await figure.textBox.read(draft.text, draft.index);
    }
    this.#tab = oneOf("puzzle", tab, ["maze", "tour"]);
  }

  async #follow(fragment: string, session?: Session): Promise<void> {
    this.#opening++;
    this.#damage = undefined;
    try {
      const { puzzle, embed, editable, lang, theme, ...attributes } = await readLink(fragment);
      this.#extras = { editable, lang, theme, embed };
      this.#preferences.adopt(lang, theme);
      // Only the bare address may leave the puzzle out.
      const isBare = Object.keys(attributes).length === 0;
      this.#tab = oneOf("puzzle", puzzle ?? (isBare ? undefined : ""), ["maze", "tour"]);
      this.#figures[this.#tab].textBox.reset();
      if (session) await this.#resume(session);
      else await this.#figures[this.#tab].open(isBare ? DEFAULTS[this.#tab] : attributes);
    } catch (error) {
      this.#damage = error;
      await this.#figures[this.#tab].open(DEFAULTS[this.#tab]);
    }
    this.#opening--;
    this.#render();
  }

  async #fragment(): Promise<string | undefined> {
    const { state } = this.#figures[this.#tab];
    return state && this.#opening === 0
      ? writeLink(this.#tab, { ...state, ...this.#extras })
      : undefined;
  }

  #share(figure: Figure<Size>): void {
    if (figure.puzzle) void new ShareDialog(new Subject(figure, figure.puzzle)).open();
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
    const figure = this.#figures[this.#tab];
    Object.assign(document.documentElement, { lang: WORDS[language].tag, className: theme });
    document.title = words.title;
    const isEmbedded = this.#extras.embed !== undefined;
    figure.fills = isEmbedded ? "iframe" : "page";
    figure.choose({ theme, editable: isEmbedded ? this.#extras.editable : "" });
    figure.requestUpdate();
    const top = header({
      words,
      tab: this.#tab,
      show: (tab) => this.#act(() => (this.#tab = tab)),
      share: () => this.#share(figure),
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
        <main>${isEmbedded ? html`<h1 class="unseen">gridwalk</h1>` : nothing}${this.#damage === undefined ? nothing : notice}${figure}</main>`,
      this.#root,
    );
    void this.#address.refresh();
  }
}
