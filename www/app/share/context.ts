import type { Display } from "../../figure/display";
import type { SettingName } from "../../state/settings";
import type { Choices, SharedFigure } from "./shared-figure";

/** What the dialog's panels may ask of it. */
export interface ShareContext extends Omit<Display, "visibility"> {
  readonly shared: SharedFigure;
  choose(choices: Partial<Choices>): void;
  /** Sets one of the figure's own attributes, or says why it cannot be. */
  annotate(name: SettingName, text: string | undefined): void;
  /** The search has turned out to end at `call`. */
  endAt(call: number): void;
}
