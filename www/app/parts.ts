// The parts of the playground that load when they are opened. xtask/playground.mjs bundles them.

import versions from "built:part-versions";
import type { Build } from "../api/build";
import type { Attributes } from "../state/attribute-values";
import { sentenceIn } from "../words/language";
import { UserError } from "../words/user-error";
import type * as lessons from "./lessons/part";
import { loadScript } from "./scripts";
import type { TabContents, TabOf } from "./section";
import type * as share from "./share/part";
import { APP_WORDS } from "./words";

interface Exports {
  debug: {
    Workbench: new (
      redraw: () => void,
      turnPage: () => void,
      tabOf: TabOf,
    ) => TabContents<Attributes>;
    styles: string;
  };
  lessons: typeof lessons;
  share: typeof share;
}

/** What a part's script puts in its global. */
interface Script<Name extends keyof Exports> {
  version: string;
  /** Runs the part's modules, on top of those of the first page. */
  run(): Exports[Name];
}

export class Parts {
  readonly #onChange: () => void;
  readonly #loaded: Partial<Exports> = {};
  #core: Build | undefined;
  #awaited = 0;

  /** `onChange` is told when `isLoading` may have changed. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isLoading(): boolean {
    return this.#awaited > 0;
  }

  async #fetch(...script: Parameters<typeof loadScript>): Promise<unknown> {
    this.#awaited++;
    // It may be asked for in the middle of a drawing.
    queueMicrotask(this.#onChange);
    try {
      return await loadScript(...script);
    } finally {
      this.#awaited--;
      this.#onChange();
    }
  }

  async fullCore(): Promise<Build> {
    this.#core ??= (await this.#fetch("core", "gridwalkCore")) as Build;
    return this.#core;
  }

  async load<Name extends keyof Exports>(name: Name): Promise<Exports[Name]> {
    const loaded = this.#loaded[name];
    if (loaded) return loaded;
    // The query keeps a cache from giving the part of an earlier release.
    const script = (await this.#fetch(
      name,
      `gridwalk_${name}`,
      `?${versions[name]}`,
    )) as Script<Name>;
    if (script.version !== versions[name])
      throw new UserError(sentenceIn(APP_WORDS, (words) => words.otherRelease));
    return this.#loaded[name] ?? this.#start(name, script);
  }

  #start<Name extends keyof Exports>(name: Name, script: Script<Name>): Exports[Name] {
    const part = script.run();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(part.styles);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    this.#loaded[name] = part;
    return part;
  }
}
