// Debug my solution. No code of the student's is run or uploaded: only its output is read.

import { html, nothing, type TemplateResult } from "lit";
import { withCore } from "../../api/core";
import { DEFAULT_PROBLEM, splitInput } from "../../api/judge";
import { dropDown, problemAlert, segments } from "../../figure/controls";
import { LONGEST_SHOWN } from "../../figure/text/field";
import type { JudgeInfo } from "../../generated/core";
import { type Attributes, oneOf } from "../../state/attribute-values";
import { sentenceIn } from "../../words/language";
import { describeProblem } from "../../words/problem";
import type { Look, Section } from "../section";
import { AnswerInput } from "./answer-input";
import { CheckTour } from "./check-tour";
import { HowToRun } from "./how-to-run";
import { TooSlow } from "./judges/hdoj-1010/too-slow";
import type { Paste, Topic } from "./topic";
import { DEBUG_WORDS } from "./words";
import { WrongAnswer } from "./wrong-answer";

const TOPIC_NAMES = ["wrong", "slow", "input", "tour"];

/** Arrays of rows, or nothing but numbers. A grid of letters is neither. */
const SIBLING_INPUT = /\[\s*\[|^[\d\s,]+$/;

interface Problem {
  judge: JudgeInfo;
  topics: Topic[];
}

export class Debug implements Section<Attributes> {
  readonly name = "debug";
  readonly title = sentenceIn(DEBUG_WORDS, (words) => words.title);
  readonly place = { page: "debug" };
  readonly #redraw: () => void;
  readonly #turnPage: () => void;
  /** Empty until the core has listed its judges. */
  #problems: Problem[] = [];
  #problemId = DEFAULT_PROBLEM;
  #topicName: string | undefined;
  /** Texts from before a reload, by their keys, which are read when their topic is first shown. */
  #unread: Attributes = {};
  #failure: unknown;

  constructor(redraw: () => void, turnPage: () => void) {
    this.#turnPage = turnPage;
    this.#redraw = redraw;
  }

  async #load(): Promise<void> {
    if (this.#problems.length > 0) return;
    const judges = await withCore((core) => core.judges());
    const redraw = this.#redraw;
    const [howToRun, checkTour] = [new HowToRun(redraw), new CheckTour(redraw)];
    this.#problems = judges.map((judge) => ({
      judge,
      topics: [
        ...(judge.takesProgram ? [new WrongAnswer(judge, howToRun, redraw)] : []),
        ...(judge.hasSlowFile ? [new TooSlow(howToRun, redraw)] : []),
        new AnswerInput(judge, redraw, (failure) => this.#report(failure)),
        checkTour,
      ],
    }));
  }

  get #topics(): Topic[] {
    return this.#problems.find(({ judge }) => judge.id === this.#problemId)?.topics ?? [];
  }

  /** A problem that lacks the chosen topic shows its first. */
  get #topic(): Topic | undefined {
    return this.#topics.find(({ name }) => name === this.#topicName) ?? this.#topics[0];
  }

  static #pastesOf({ paste, laterPastes = [] }: Topic): Paste[] {
    return paste ? [paste, ...laterPastes] : [];
  }

  get state(): Attributes {
    return {
      problem: this.#problemId === DEFAULT_PROBLEM ? undefined : this.#problemId,
      topic: this.#topic === this.#topics[0] ? undefined : this.#topic?.name,
    };
  }

  get saved(): Attributes {
    const pastes = this.#problems.flatMap(({ topics }) => topics.flatMap(Debug.#pastesOf));
    const texts = pastes.filter(({ box }) => box.text).map(({ box, key }) => [key, box.text]);
    return { ...this.#unread, ...Object.fromEntries(texts), ...this.state };
  }

  async open({ problem, topic }: Attributes): Promise<void> {
    await this.#load();
    const ids = this.#problems.map(({ judge }) => judge.id);
    [this.#problemId, this.#topicName] = [
      oneOf("problem", problem, ids),
      oneOf("topic", topic, TOPIC_NAMES),
    ];
  }

  async resume({ problem, topic, ...texts }: Attributes): Promise<void> {
    await this.open({ problem, topic });
    this.#unread = texts;
  }

  receive(data: File | string, target: EventTarget | null): void {
    if (!(target instanceof HTMLTextAreaElement)) void this.#topic?.paste?.box.read(data);
  }

  /** Opens `text` if it is the input of a problem that no other tab reads. It tells whether it did. */
  async offer(text: string): Promise<boolean> {
    if (text.length > LONGEST_SHOWN || !SIBLING_INPUT.test(text)) return false;
    for (const { judge } of this.#problems.filter(({ judge }) => judge.id !== DEFAULT_PROBLEM)) {
      const cases = await splitInput(judge.id, text).catch(() => []);
      if (cases.length === 0) continue;
      [this.#problemId, this.#topicName] = [judge.id, "input"];
      this.#unread = { ...this.#unread, [this.#topic?.paste?.key ?? ""]: text };
      return true;
    }
    return false;
  }

  #report(failure: unknown): void {
    this.#failure = failure;
    this.#redraw();
  }

  follow(look: Look): void {
    const topic = this.#topic;
    if (!topic) return;
    for (const { box, key } of Debug.#pastesOf(topic)) {
      const { [key]: text, ...others } = this.#unread;
      this.#unread = others;
      // Reading redraws, which must not happen in the middle of this drawing.
      if (text) queueMicrotask(() => void box.read(text, "saved"));
    }
    topic.follow(look);
  }

  #choose(problemId: string, topicName: string | undefined): void {
    [this.#problemId, this.#topicName, this.#failure] = [problemId, topicName, undefined];
    this.#turnPage();
  }

  render(look: Look): TemplateResult {
    const { language } = look;
    const [words, topic] = [DEBUG_WORDS[language], this.#topic];
    const problems = Object.fromEntries(
      this.#problems.map(({ judge }) => [judge.id, judge.name[language]]),
    );
    const titles = Object.fromEntries(
      this.#topics.map(({ name, title }) => [name, title[language]]),
    );
    return html`<div class="reading debug"><div>
      <div class="title of-${this.#topics.length}">
        <h2>${words.title}</h2>
        ${dropDown(words.problem, problems, this.#problemId, (id) => this.#choose(id, this.#topicName))}
        ${segments(words.topicsLabel, titles, topic?.name ?? "", (name) => this.#choose(this.#problemId, name))}
      </div>
      ${this.#failure === undefined ? nothing : problemAlert(describeProblem(this.#failure)[language])}
      ${topic?.render({ language, report: (failure) => this.#report(failure) }, look)}
    </div></div>`;
  }
}
