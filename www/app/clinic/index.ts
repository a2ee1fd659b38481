// Debug my solution. No code of the student's is run or uploaded: only its output is read.

import { html, nothing, type TemplateResult } from "lit";
import { checkTour, examineOutput } from "../../api/clinic";
import { withCore } from "../../api/core";
import { type Attributes, oneOf } from "../../elements/attributes";
import { problemAlert, segments } from "../../elements/controls";
import type { TestFiles } from "../../generated/core";
import { describeError, WORDS } from "../../i18n";
import { PAGE_WORDS } from "../../i18n/page";
import type { Look, Section } from "../section";
import { CheckedFigure } from "./checked-figure";
import type { Desk } from "./desk";
import { PasteBox } from "./paste-box";
import { tooSlow } from "./too-slow";
import { tourCheck } from "./tour-check";
import { wrongAnswer } from "./wrong-answer";

const TOPICS = ["wrong", "slow", "tour"] as const;

type Topic = (typeof TOPICS)[number];

interface Saved {
  topic: string;
  output: string;
  tour: string;
}

export class Clinic implements Section<Saved> {
  readonly place = { page: "debug" };
  readonly #redraw: () => void;
  readonly #boxes;
  #files: TestFiles | undefined;
  #topic: Topic = "wrong";
  #problem: unknown;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    this.#boxes = {
      wrong: new PasteBox(examineOutput, redraw),
      tour: new PasteBox(
        async (text, signal) => CheckedFigure.of(await checkTour(text, signal), signal),
        redraw,
      ),
    };
  }

  get state(): Attributes {
    return { topic: this.#topic === "wrong" ? undefined : this.#topic };
  }

  get saved(): Saved {
    return { topic: this.#topic, output: this.#boxes.wrong.text, tour: this.#boxes.tour.text };
  }

  async open({ topic }: Attributes): Promise<void> {
    this.#topic = oneOf("topic", topic, TOPICS);
  }

  async resume({ topic, output, tour }: Saved): Promise<void> {
    await this.open({ topic });
    void this.#boxes.wrong.read(output);
    void this.#boxes.tour.read(tour);
  }

  receive(data: File | string, target: EventTarget | null): void {
    if (this.#topic !== "slow" && !(target instanceof HTMLTextAreaElement))
      void this.#boxes[this.#topic].read(data);
  }

  #report(problem: unknown): void {
    this.#problem = problem;
    this.#redraw();
  }

  async #makeFiles(): Promise<void> {
    this.#files = await withCore((core) => core.testFiles());
    this.#redraw();
  }

  #contents(desk: Desk): TemplateResult {
    if (this.#topic === "slow") return tooSlow(desk);
    return this.#topic === "tour"
      ? tourCheck(desk, this.#boxes.tour)
      : wrongAnswer(desk, this.#boxes.wrong);
  }

  render(look: Look): TemplateResult {
    const [files, words, { clinic }] = [
      this.#files,
      WORDS[look.language],
      PAGE_WORDS[look.language],
    ];
    if (!files) void this.#makeFiles();
    const report = (problem: unknown): void => this.#report(problem);
    const choose = (topic: Topic): void => {
      this.#topic = topic;
      report(undefined);
    };
    const onDrag = (event: DragEvent): void => {
      const [file] = event.dataTransfer?.files ?? [];
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
      if (file) this.receive(file, null);
    };
    return html`<div class="reading clinic" @dragover=${onDrag} @drop=${onDrag}><div>
      <div class="title"><h2>${clinic.title}</h2>${segments(clinic.topicsLabel, clinic.topics, this.#topic, choose)}</div>
      ${this.#problem === undefined ? nothing : problemAlert(describeError(words, this.#problem))}
      ${files && this.#contents({ words, clinic, files, look, report })}
    </div></div>`;
  }
}
