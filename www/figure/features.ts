// What the playground adds to a figure. An author's element has none of it, nor loads its code.

import type { Decode } from "../state/text-reader";
import type { Display } from "./display";
import type { Toolkit } from "./tool";
import type { View } from "./view";

export interface Features {
  readonly toolkits?: readonly Toolkit[];
  /** Takes taps and Space, in place of editing. */
  readonly onTap?: (cell: number) => void;
  /** Turns an opened file into text. */
  readonly decode?: Decode;
  /** Takes the place of the four views. The puzzle is then not solved. */
  readonly view?: (display: Display) => View;
  /** CSS for that view. */
  readonly styles?: string;
}

/** The figure fills its window. As the `page`, it also takes the wheel. */
export type Fills = "page" | "iframe" | undefined;

/** The browser's own decoding: UTF-8, or UTF-16 where the file has a byte order mark. */
export const decodeByBrowser: Decode = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
