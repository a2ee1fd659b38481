// What the playground asks of each of its tabs.

import type { Attributes } from "../state/attribute-values";
import type { Language, Sentence } from "../words/language";

export interface Look {
  language: Language;
  theme: "light" | "dark";
  /** In an iframe, with no header. */
  isEmbedded: boolean;
  isEditable: boolean;
}

export interface Section<Saved = unknown> {
  /** Its key in storage. */
  readonly name: string;
  readonly title: Sentence;
  /** What names it in a link. */
  readonly place: Attributes;
  /** The rest of its link; absent while it has nothing to show. */
  readonly state: Attributes | undefined;
  /** A link takes the place of the reader's work here, rather than only choosing what is on show. */
  readonly isReplacedByLink?: boolean;
  /** What a reload would lose if there were only the link. */
  readonly saved: Saved;
  /** With no attributes, it shows its default. Rejects, changing nothing, if they are bad. */
  open(attributes: Attributes): Promise<void>;
  resume(saved: Saved): Promise<void>;
  /** The address is newer than what was resumed. Shows it, and keeps what it lacks. */
  advance?(attributes: Attributes): Promise<void>;
  /** The reader has changed what the link brought. */
  readonly hasWork?: boolean;
  /** Stores what it keeps outside `saved`. */
  saveApart?(): void;
  /** Another page may have changed what `saveApart` stored. */
  rereadApart?(): void;
  /** A paste or a file, that no field of its own has taken. */
  receive?(data: File | string, target: EventTarget | null): void;
  /** A key pressed with nothing in focus. */
  onKey?(event: KeyboardEvent): void;
  /** This is the first thing that the reader has seen of the site. */
  introduce?(): void;
  /** It has no tab in the header. */
  readonly isUnlisted?: boolean;
  present?(): void;
  readonly share?: () => void;
  /** It is on show, and about to be rendered. Any work that it needs starts here. */
  follow(look: Look): void;
  render(look: Look): unknown;
}

/** What a tab that loads when it is opened fetches. The rest of its section is there from the start. */
export type TabContents<Saved = unknown> = Pick<
  Section<Saved>,
  "state" | "saved" | "open" | "resume" | "receive" | "share" | "follow" | "render"
>;

/** What another puzzle's tab shows, if there is one. */
export type TabOf = (puzzle: string) => Attributes | undefined;
