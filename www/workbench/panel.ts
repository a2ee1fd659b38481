import type { Look } from "../app/section";
import type { Reporter } from "../figure/display";
import type { Sentence } from "../words/language";
import type { PasteBox } from "./paste-box";

/** What opens under the editor for a text that the reader brings. While it is open, it has the result. */
export interface Panel {
  readonly title: Sentence;
  /** Its boxes, by the keys under which their texts are saved. */
  readonly boxes: Readonly<Record<string, PasteBox<unknown>>>;
  /** Takes a text that was pasted elsewhere, which may be the output for a `laterFile`. */
  take(text: string, laterFile?: string): Promise<void>;
  /** It is on show, and about to be rendered. Any work that it needs starts here. */
  follow(look: Look): void;
  form(reporter: Reporter): unknown;
  result(reporter: Reporter, look: Look): unknown;
}
