// Works out from a figure's settings which regions it has, and whether its verdict is hidden.

import type { Panel, Settings, ViewName } from "../state/settings";
import { isChange } from "./exercise/questions";

export type Layout = Readonly<ReturnType<typeof layoutOf>>;

const isAboutCall = ({ ask }: Settings): boolean => ask === "next" || ask === "cut";

/** Whether the verdict would answer the figure's question, or spoil it. */
const spoilsQuestion = (settings: Settings): boolean =>
  isAboutCall(settings) || (settings.ask === "exists" && settings.reply === undefined);

export function isConcealed(settings: Settings, isRevealed: boolean): boolean {
  const { verdict, ask } = settings;
  // These questions are marked by the verdict, so they must show it.
  if (ask === "exists" || isChange(ask)) return spoilsQuestion(settings);
  return isAboutCall(settings) || verdict === "none" || (verdict === "hidden" && !isRevealed);
}

function viewOf(settings: Settings): ViewName {
  if (!settings.ask) return settings.view;
  if (settings.ask === "walk") return "play";
  return isAboutCall(settings) ? "search" : "answer";
}

function sizeOf({ controls, ask, present }: Settings, view: ViewName): Settings["controls"] {
  // A question is not to be got round by another tab.
  const size = controls === "full" && (present || ask) ? "mini" : controls;
  const hasNothingToPlay = (view === "board" && size !== "full") || (ask && ask !== "walk");
  return hasNothingToPlay ? "none" : size;
}

export function layoutOf(settings: Settings, isRevealed = false) {
  const view = viewOf(settings);
  const size = sizeOf(settings, view);
  const isFull = size === "full";
  const isEditable = settings.editable && !settings.ask;
  const panels: readonly Panel[] = settings.panels ?? (isFull ? ["code"] : []);
  return {
    view,
    /** For the styles. */
    size,
    isEditable,
    /** The question's numbers are fields. */
    hasFields: isEditable && size !== "none",
    hasReveal: settings.verdict === "hidden" && !spoilsQuestion(settings),
    /** With no verdict to come, a bare board has no question to put. */
    hasQuestion: view !== "board" || settings.verdict !== "none" || isEditable,
    hasMenu: isEditable && isFull,
    hasUndo: (isEditable && isFull) || (view === "play" && size !== "none"),
    /** The line that says how to use the board. */
    hasHint: isFull,
    /** For the views. A search then has a menu of its panels. */
    hasTabs: isFull,
    /** The row of links under the message. */
    hasActions: isFull,
    /** The tools' sections and the text box. */
    hasTools: isFull && view === "answer",
    /** The switches of a search or a race. */
    hasSwitches: isFull,
    hasForecast: isFull,
    panels,
    /** One of them needs room of its own. The heat is drawn on the board. */
    hasPanels: view === "search" && panels.some((panel) => panel !== "heat"),
    hasPlayer: size !== "none",
    /** With its count, speed and jumps. */
    hasFullPlayer: isFull,
    /** A race may run to its end before the reader presses Play. */
    playsUnasked: !isConcealed(settings, isRevealed),
  };
}
