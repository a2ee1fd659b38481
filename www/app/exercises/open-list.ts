// One list of exercises, with the student's replies.
//
// Each list has a record of its own, so that another list, or another iframe, costs it nothing.

import { digest } from "../digest";
import { Preview } from "../share/preview";
import { recall, store } from "../storage";
import { readList } from "./list";
import { giveReplies, repliesOf } from "./replies";

export class OpenList {
  readonly element = document.createElement("gridwalk-exercises");
  readonly #key: string;
  /** The replies when this page last read or wrote them. */
  #known: string;

  /** Throws if the list is bad. */
  constructor(list: string) {
    this.#key = `replies.${digest(list)}`;
    for (const { puzzle, attributes } of readList(list)) {
      const preview = new Preview(document.createElement(`gridwalk-${puzzle.name}`));
      preview.show(attributes);
      this.element.append(preview.element);
    }
    this.#known = JSON.stringify(this.#replies);
    this.reread();
  }

  get #replies(): unknown[] {
    return repliesOf(this.element.children);
  }

  give(replies: unknown): void {
    giveReplies(this.element.children, replies);
  }

  /** Takes up the stored replies, unless there are newer ones here. */
  reread(): void {
    if (JSON.stringify(this.#replies) !== this.#known) return;
    this.give(recall("sessionStorage", this.#key));
    this.#known = JSON.stringify(this.#replies);
  }

  save(): void {
    const replies = this.#replies;
    const text = JSON.stringify(replies);
    if (text !== this.#known && store("sessionStorage", this.#key, replies)) this.#known = text;
  }
}
