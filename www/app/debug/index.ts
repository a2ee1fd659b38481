// Debug my solution. No code of the student's is run or uploaded: only its output is read.

import { html, nothing, type TemplateResult } from "lit";
import { problemAlert, segments } from "../../figure/controls";
import { type Attributes, oneOf } from "../../state/attribute-values";
import { sentenceIn } from "../../words/language";
import { describeProblem } from "../../words/problem";
import type { Look, Section } from "../section";
import { CheckTour } from "./check-tour";
import { TooSlow } from "./too-slow";
import type { Topic } from "./topic";
import { DEBUG_WORDS } from "./words";
import { WrongAnswer } from "./wrong-answer";

/** HDOJ 1010, as the core's list of judges names it. */
const PROBLEM = "hdoj-1010";

export class Debug implements Section<Attributes> {
  readonly name = "debug";
  readonly title = sentenceIn(DEBUG_WORDS, (words) => words.title);
  readonly place = { page: "debug" };
  readonly #redraw: () => void;
  readonly #turnPage: () => void;
  readonly #topics: readonly [Topic, ...Topic[]];
  #topic: Topic;
  #problem: unknown;

  constructor(redraw: () => void, turnPage: () => void) {
    this.#turnPage = turnPage;
    this.#redraw = redraw;
    this.#topics = [
      new WrongAnswer(PROBLEM, redraw),
      new TooSlow(PROBLEM, redraw),
      new CheckTour(redraw),
    ];
    [this.#topic] = this.#topics;
  }

  get state(): Attributes {
    return { topic: this.#topic === this.#topics[0] ? undefined : this.#topic.name };
  }

  get saved(): Attributes {
    const texts = this.#topics.flatMap(({ paste }) => (paste ? [[paste.key, paste.box.text]] : []));
    return { topic: this.#topic.name, ...Object.fromEntries(texts) };
  }

  #choose(name: string | undefined): void {
    const chosen = oneOf(
      "topic",
      name,
      this.#topics.map((topic) => topic.name),
    );
    this.#topic = this.#topics.find((topic) => topic.name === chosen) ?? this.#topic;
  }

  async open({ topic }: Attributes): Promise<void> {
    this.#choose(topic);
  }

  async resume(saved: Attributes): Promise<void> {
    this.#choose(saved.topic);
    for (const { paste } of this.#topics) void paste?.box.read(saved[paste.key] ?? "");
  }

  receive(data: File | string, target: EventTarget | null): void {
    if (!(target instanceof HTMLTextAreaElement)) void this.#topic.paste?.box.read(data);
  }

  #report(problem: unknown): void {
    this.#problem = problem;
    this.#redraw();
  }

  follow(look: Look): void {
    this.#topic.follow(look);
  }

  render(look: Look): TemplateResult {
    const { language } = look;
    const words = DEBUG_WORDS[language];
    const titles = Object.fromEntries(
      this.#topics.map(({ name, title }) => [name, title[language]]),
    );
    const choose = (name: string): void => {
      this.#choose(name);
      this.#problem = undefined;
      this.#turnPage();
    };
    return html`<div class="reading debug"><div>
      <div class="title"><h2>${words.title}</h2>${segments(words.topicsLabel, titles, this.#topic.name, choose)}</div>
      ${this.#problem === undefined ? nothing : problemAlert(describeProblem(this.#problem)[language])}
      ${this.#topic.render({ language, report: (problem) => this.#report(problem) }, look)}
    </div></div>`;
  }
}
