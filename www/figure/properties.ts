// An element's properties and attributes, as a codec of its store.
//
// What the page sets goes into the store. What the reader does comes back out as properties, so
// that a page can change one of them and keep the rest.

import { type Attributes, asAttribute } from "../state/attribute-values";
import { specAttributes } from "../state/attributes";
import type { FigureState } from "../state/figure-state";
import type { PuzzleModel } from "../state/puzzle";
import { FLAG_NAMES, SETTING_NAMES, writeSettings } from "../state/settings";
import type { Origin, Store } from "../state/store";

export function propertyNames(puzzle: PuzzleModel): string[] {
  return [...Object.keys(puzzle.attributes), ...SETTING_NAMES];
}

export class Properties {
  readonly #store: Store;
  readonly #ownText: () => string | undefined;
  readonly #values = new Map<string, unknown>();
  /** Set by the page, and not yet given to the store. */
  readonly #changed = new Set<string>();
  #needsLoad = true;

  constructor(store: Store, ownText: () => string | undefined) {
    this.#store = store;
    this.#ownText = ownText;
    store.subscribe((state, before, origin) => this.#reflect(state, before, origin));
  }

  /** The page has named another puzzle than the one in the store. */
  get needsLoad(): boolean {
    return this.#needsLoad;
  }

  get(name: string): unknown {
    return this.#values.get(name);
  }

  /** What the page wrote for a puzzle's attribute, which the store may not have read yet. */
  readonly text = (name: string): string | undefined =>
    asAttribute(this.get(name)) ??
    (name === this.#store.puzzle.textAttribute ? this.#ownText() : undefined);

  set(name: string, value: unknown): void {
    // Setting `at` to what it already is still goes back to that call.
    const isChanged = name === "at" || asAttribute(value) !== asAttribute(this.get(name));
    this.#values.set(name, value);
    if (isChanged && name in this.#store.puzzle.attributes) this.#needsLoad = true;
    else if (isChanged) this.#changed.add(name);
  }

  setAttribute(name: string, text: string | null): void {
    this.set(name, this.#isFlag(name) ? text !== null : text);
  }

  /** The element's text has changed. It replaces the reader's edits, which are held in properties. */
  rereadText(attribute: (name: string) => string | null): void {
    if (this.#ownText() !== undefined)
      for (const name of Object.keys(this.#store.puzzle.attributes))
        this.setAttribute(name, attribute(name));
    this.#needsLoad = true;
  }

  /** Gives the store what the page has set, all at once. */
  flush(): void {
    const store = this.#store;
    const attributes: Record<string, string | undefined> = {};
    for (const [name, value] of this.#values) attributes[name] = asAttribute(value);
    const settings = SETTING_NAMES.filter((name) => this.#changed.delete(name));
    if (this.#needsLoad) {
      this.#needsLoad = false;
      const { textAttribute } = store.puzzle;
      if (textAttribute) attributes[textAttribute] ??= this.#ownText();
      void store.load(attributes);
    }
    if (settings.length > 0) store.configure(attributes, settings);
  }

  #isFlag(name: string): boolean {
    return (
      this.#store.puzzle.attributes[name] === "flag" || FLAG_NAMES.some((flag) => flag === name)
    );
  }

  #take(attributes: Attributes, known: Attributes = {}, isWhole = true): void {
    for (const [name, text] of Object.entries(attributes)) {
      if (!isWhole && text === known[name]) continue;
      this.#values.set(name, text === "" && this.#isFlag(name) ? true : text);
      this.#changed.delete(name);
    }
  }

  #reflect({ spec, settings }: FigureState, before: FigureState, origin: Origin): void {
    if (origin === "attributes") return;
    if (spec && spec !== before.spec) {
      this.#take(specAttributes(this.#store.puzzle, spec));
      this.#needsLoad = false;
    }
    if (settings !== before.settings)
      this.#take(writeSettings(settings), writeSettings(before.settings), origin === "link");
  }
}
