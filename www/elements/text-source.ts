// Text that a figure's puzzle is read from. It follows the board, and the board follows it.

import type { Editor, Host } from "./host";
import { Latest } from "./latest";

/** What was typed or pasted, where the puzzle alone would not bring it back. */
export interface Draft {
  text: string;
  /** The case on the board, or -1. */
  index: number;
}

export abstract class TextSource<Puzzle = unknown, Parsed = unknown> {
  protected readonly host: Host & Editor<Puzzle>;
  /** Text that is still being read, or was refused. It is left alone, whatever the board does. */
  protected pending: { text: string; error?: unknown } | undefined;
  readonly #reading = new Latest();

  constructor(host: Host & Editor<Puzzle>) {
    this.host = host;
  }

  protected abstract parse(text: string, signal: AbortSignal): Promise<Parsed>;
  protected abstract adopt(parsed: Parsed, draft: Draft, typing?: InputEvent): void;

  get draft(): Draft | undefined {
    return this.pending && { text: this.pending.text, index: -1 };
  }

  /** Shows case `index` of `text` on the board; -1 leaves the board as it is. */
  async read(text: string, index = 0, typing?: InputEvent): Promise<void> {
    const signal = this.#reading.restart();
    if (typing) this.pending = { text, error: this.pending?.error };
    try {
      const parsed = await this.parse(text, signal);
      signal.throwIfAborted();
      this.pending = undefined;
      this.adopt(parsed, { text, index }, typing);
    } catch (error) {
      if (!signal.aborted) this.pending = { text, error };
    }
    this.host.requestUpdate();
  }

  /** Forgets everything but the board. */
  reset(): void {
    this.#reading.stop();
    this.pending = undefined;
    this.host.requestUpdate();
  }

  /** Typing makes one undo step; a paste or a file makes its own. */
  protected gestureOf(typing: InputEvent | undefined): unknown {
    return typing && typing.inputType !== "insertFromPaste" ? this : undefined;
  }
}
