// A figure's state as it is kept over a reload: its attributes, and what a link does not hold.

import type { Attributes } from "./attribute-values";
import { attributesOf } from "./attributes";
import { type Calls, viewWithCall } from "./figure-state";
import type { Store } from "./store";
import type { TextReader } from "./text-reader";

interface SavedText {
  text: string;
  /** The case on the board, or -1 if it shows none of them. */
  index: number;
}

export interface SavedFigure {
  state?: Attributes;
  /** A list of cases. Format 1 kept it under `draft` if there was no refused text. */
  file?: SavedText;
  /** What the box holds, where the puzzle alone would not bring it back. */
  draft?: SavedText;
  /** The call of the view that is not on show. It is text, as JSON has no Infinity. */
  otherCall?: string;
}

const otherView = ({ state }: Store): keyof Calls =>
  viewWithCall(state.settings) === "race" ? "search" : "race";

export function save(store: Store): SavedFigure {
  const { draft, file, source, calls } = store.state;
  const isOfFile = file !== undefined && source?.file === file;
  const typed = source?.file || source?.text === undefined ? undefined : source.text;
  return {
    state: attributesOf(store.puzzle, store.state),
    file: file && { text: file.text, index: isOfFile ? source.index : -1 },
    draft: draft ? { text: draft.text, index: -1 } : typed ? { text: typed, index: 0 } : undefined,
    otherCall: calls[otherView(store)]?.toString(),
  };
}

export async function restore(store: Store, reader: TextReader, saved: SavedFigure): Promise<void> {
  const { state = store.puzzle.example, file, draft, otherCall } = saved;
  await store.open(state);
  if (otherCall) store.reachCall(otherView(store), Number(otherCall));
  if (file) await reader.read(file.text, { index: file.index });
  if (!draft) return;
  const list = store.state.file;
  await reader.read(draft.text, { index: draft.index });
  if (list) store.setText({ file: list });
}
