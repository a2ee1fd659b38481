// Keeps each tab's work in session storage.
//
// A link to a puzzle starts a new version of that tab. The old one stays here, and each entry of
// the browser's history names the version that it showed, so Back brings the work back whole.

import type { Attributes } from "../state/attribute-values";
import type { Section } from "./section";
import { forget, keysIn, recall, remember } from "./storage";

/** The key of each tab's record, by the tab's name. */
export type Versions = Readonly<Record<string, string>>;

const MAX_VERSIONS = 40;
/** In characters. A longer record would not fit even if all the others made room. */
const LONGEST_RECORD = 2_500_000;
const PREFIX = "version.";

/** Keys sort by age. A post's iframes share one storage, so the time alone would not do. */
const newKey = (): string => `${PREFIX}${Date.now()}.${Math.random().toString(36).slice(2)}`;

export class Shelf {
  versions: Versions = {};
  /** Versions that storage would not take. They last as long as the page. */
  readonly #unstored = new Map<string, unknown>();

  #keyOf({ name }: Section): string {
    return this.versions[name] ?? name;
  }

  /** Each tab has a record of its own, so that one too large to keep costs the others nothing. */
  save(section: Section): void {
    const [key, { saved }] = [this.#keyOf(section), section];
    const inUse = Object.values(this.versions);
    const spare = keysIn("sessionStorage")
      .filter((key) => key.startsWith(PREFIX) && !inUse.includes(key))
      .sort();
    const dropOldest = (): void => forget("sessionStorage", spare.shift() ?? "");
    while (spare.length > MAX_VERSIONS) dropOldest();
    this.#unstored.delete(key);
    while (!remember("sessionStorage", key, saved)) {
      if (spare.length === 0 || JSON.stringify(saved).length > LONGEST_RECORD) {
        this.#unstored.set(key, saved);
        return;
      }
      dropOldest();
    }
  }

  /** Whether `section` now shows the record. One that is damaged counts as absent. */
  async #resume(section: Section, key: string): Promise<boolean> {
    const saved = this.#unstored.get(key) ?? recall("sessionStorage", key);
    if (!saved) return false;
    try {
      await section.resume(saved);
    } catch {
      return false;
    }
    if (section.isReplacedByLink) this.versions = { ...this.versions, [section.name]: key };
    return true;
  }

  /** Gives a tab of a page that has just loaded the work that it had, if it had any. */
  async start(section: Section, versions: Versions | undefined): Promise<void> {
    const { name, isReplacedByLink } = section;
    if (isReplacedByLink) this.versions = { ...this.versions, [name]: newKey() };
    if (versions || !isReplacedByLink) await this.#resume(section, versions?.[name] ?? name);
  }

  /** Opens a link, or the version that its entry names. Rejects, changing nothing, if it is bad. */
  async open(section: Section, link: Attributes, versions?: Versions): Promise<void> {
    if (!section.isReplacedByLink) return section.open(link);
    const wanted = versions && (versions[section.name] ?? section.name);
    if (wanted === this.#keyOf(section)) return;
    this.save(section);
    if (wanted && (await this.#resume(section, wanted))) return;
    await section.open(link);
    this.versions = { ...this.versions, [section.name]: newKey() };
  }
}
