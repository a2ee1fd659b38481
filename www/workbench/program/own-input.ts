// An input of the reader's own.

import type { JudgeInfo } from "../../generated/core";

/** Run uses the input while its field is open. Closing the field sets the input aside. */
export class OwnInput {
  /** By the problem's id. */
  typed: Record<string, string | undefined> = {};
  #judge: JudgeInfo | undefined;
  /** A link's input, or a suggestion. It hides what was typed, which is kept until this is edited. */
  #offered: string | undefined;
  /** Until it is set, the field is open if it has been given an input. */
  #isOpen: boolean | undefined;

  set judge(judge: JudgeInfo | undefined) {
    [this.#judge, this.#offered, this.#isOpen] = [judge, undefined, undefined];
  }

  get #given(): string | undefined {
    return this.#offered ?? this.typed[this.#judge?.id ?? ""];
  }

  /** What the field shows. */
  get text(): string {
    return this.#given ?? "";
  }

  get isOpen(): boolean {
    return this.#isOpen ?? Boolean(this.#given?.trim());
  }

  set isOpen(isOpen: boolean) {
    this.#isOpen = isOpen;
  }

  /** `undefined` if Run is to use no input of the reader's. */
  get forRun(): string | undefined {
    return this.isOpen && this.#given?.trim() ? this.#given : undefined;
  }

  type(text: string): void {
    this.typed = { ...this.typed, [this.#judge?.id ?? ""]: text };
    this.#offered = undefined;
    this.#isOpen = true;
  }

  /** With no input, the field is closed. */
  offer(input: string | undefined): void {
    this.#offered = input;
    this.#isOpen = input !== undefined;
  }
}
