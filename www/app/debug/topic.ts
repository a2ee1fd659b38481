import type { Reporter } from "../../figure/display";
import type { Sentence } from "../../words/language";
import type { Look } from "../section";
import type { PasteBox } from "./paste-box";

/** One of the things that the Debug tab helps with. */
export interface Topic {
  /** As links write it. */
  readonly name: string;
  readonly title: Sentence;
  /** Where it takes pasted text, and the key under which that is saved. */
  readonly paste?: { box: PasteBox<unknown>; key: string };
  /** It is on show, and about to be rendered. Any work that it needs starts here. */
  follow(look: Look): void;
  render(reporter: Reporter, look: Look): unknown;
}
