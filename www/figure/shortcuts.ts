// Input that belongs to the whole figure: Undo and Redo, pastes, and dropped files.

import { noticedByPage, unreadFiles } from "../words/unread-files";
import { UserError } from "../words/user-error";
import type { BoardInput } from "./stage/input";
import type { ViewContext } from "./view";
import { FIGURE_WORDS } from "./words";

/** Books and slide decks turn the page on these. */
const CONTROL_KEYS = /^(Arrow| $|Enter)/;

const isTyping = (event: Event): boolean =>
  (event.target as Element).matches("textarea, [type=number]");

interface Receiver {
  receive(data: File | string): Promise<void>;
}

export class Shortcuts {
  readonly #context: ViewContext;
  readonly #receiver: Receiver;
  /** The input of a view in which the reader plays. */
  readonly #player: () => BoardInput | undefined;
  readonly #takeArrow: (event: KeyboardEvent) => void;

  constructor(
    context: ViewContext,
    receiver: Receiver,
    player: () => BoardInput | undefined,
    takeArrow: (event: KeyboardEvent) => void,
  ) {
    this.#takeArrow = takeArrow;
    this.#context = context;
    this.#receiver = receiver;
    this.#player = player;
  }

  undo(): void {
    const { display, store } = this.#context;
    if (store.state.past.length === 0) return;
    display.announce(FIGURE_WORDS[display.language].undone);
    store.undo();
  }

  redo(): void {
    const { display, store } = this.#context;
    if (store.state.future.length === 0) return;
    display.announce(FIGURE_WORDS[display.language].redone);
    store.redo();
  }

  onKey(event: KeyboardEvent): void {
    const isCommand = event.ctrlKey || event.metaKey;
    const isInField = (event.target as Element).matches(
      "textarea, input, select, pre, [role=listbox]",
    );
    if (CONTROL_KEYS.test(event.key) || (isInField && !isCommand && !/Tab|Escape/.test(event.key)))
      event.stopPropagation();
    const key = event.key.toLowerCase();
    const player = this.#player();
    if (event.defaultPrevented || event.altKey || isTyping(event)) return;
    if (!isCommand) {
      // A player's keys work wherever in the figure the focus is.
      if (isInField || !player) return;
      if (key.startsWith("arrow")) this.#takeArrow(event);
      else if (player.type?.(key, player.piece ?? 0)) event.preventDefault();
      return;
    }
    if ((key !== "z" && key !== "y") || !(player || this.#context.store.state.settings.editable))
      return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.redo();
    else this.undo();
  }

  onData(event: DragEvent | ClipboardEvent): void {
    const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
    // A number field would make nonsense of several words, which can only be a puzzle.
    const isForField =
      (event.target as Element).matches("textarea") ||
      (isTyping(event) && !/\S\s+\S/.test(data?.getData("text") ?? ""));
    const isOurs = data?.types.includes("Files") || (event.type === "paste" && !isForField);
    if (!data || !isOurs || !this.#context.store.state.settings.editable) return;
    event.preventDefault();
    if (event.type === "dragover") return;
    const unread = noticedByPage.has(event) ? undefined : unreadFiles(data.files);
    void this.#receiver.receive(data.files[0] ?? data.getData("text")).then(() => {
      // Why the first file was refused matters more.
      const { error, draft } = this.#context.store.state;
      if (unread && !error && !draft?.error) this.#context.store.report(new UserError(unread));
    });
  }
}
