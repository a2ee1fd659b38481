// Tells the reader how to run their program on a file, where they are.

import { html, nothing, type TemplateResult } from "lit";
import { copyButton, dropDown } from "../../../figure/controls";
import type { Reporter } from "../../../figure/display";
import { prose } from "../../prose";
import { recall, remember } from "../../storage";
import { commandsFor, LANGUAGES, type ProgramLanguage, SHELLS, type Shell } from "./commands";
import { RUN_WORDS } from "./words";

type Place = keyof typeof RUN_WORDS.en.places;

const isShell = (place: Place): place is Shell => SHELLS.includes(place as Shell);

function likelyPlace(): Place {
  if (/Android|iPhone|iPad/.test(navigator.userAgent)) return "online";
  return navigator.userAgent.includes("Windows") ? "cmd" : "unix";
}

/** What was remembered under `key`, if it is one of `choices`. */
function recalled<Key extends string>(key: string, choices: Record<Key, unknown>): Key | undefined {
  const value = recall("localStorage", key);
  return Object.keys(choices).find((choice) => choice === value) as Key | undefined;
}

export class HowToRun {
  readonly #redraw: () => void;
  #place = recalled("runs-in", RUN_WORDS.en.places) ?? likelyPlace();
  #language: ProgramLanguage = recalled("writes-in", LANGUAGES) ?? "cpp";

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Whether one command can run a program on many inputs. */
  get hasShell(): boolean {
    return isShell(this.#place);
  }

  choose(place: Place, language = this.#language): void {
    [this.#place, this.#language] = [place, language];
    remember("localStorage", "runs-in", place);
    remember("localStorage", "writes-in", language);
    this.#redraw();
  }

  menus({ language }: Reporter): TemplateResult {
    const words = RUN_WORDS[language];
    return html`<div class="file">
      ${dropDown(words.where, words.places, this.#place, (place) => this.choose(place))}
      ${this.hasShell ? dropDown(words.language, LANGUAGES, this.#language, (chosen) => this.choose(this.#place, chosen)) : nothing}
    </div>`;
  }

  steps(reporter: Reporter, file: string, hasOneCase: boolean): TemplateResult {
    const [words, place] = [RUN_WORDS[reporter.language], this.#place];
    if (!isShell(place))
      return html`<p>${prose(hasOneCase ? words.oneByOne : words.steps[place](file))}</p>`;
    const commands = commandsFor(place, this.#language, file, hasOneCase);
    return html`<p>${prose(words.inFolder(file))}</p>
      <pre class="commands">${commands}</pre>${copyButton(reporter, words.copy, () => commands)}`;
  }
}
