// The settings that a figure is drawn by, which a question or presenting changes from those given.

import type { Settings } from "../state/settings";
import { viewFor } from "./exercise/questions";

const made = new WeakMap<Settings, Settings>();

export function shownSettings(given: Settings): Settings {
  const { ask, present, controls, editable } = given;
  const view = viewFor(given);
  // A question is not to be got round by another tab or an edit.
  const isBare = controls === "full" && (present || ask !== undefined);
  const hasNoPlayer = (controls !== "full" || present) && view === "board";
  const shown = made.get(given) ?? {
    ...given,
    view,
    controls: hasNoPlayer || (ask && ask !== "walk") ? "none" : isBare ? "mini" : controls,
    editable: editable && !ask,
  };
  made.set(given, shown);
  return shown;
}
