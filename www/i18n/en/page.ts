import { clinic } from "./clinic";
import { lessons } from "./lessons";
import { share } from "./share";
import { tools } from "./tools";

export const en = {
  clinic,
  lessons,
  share,
  tools,
  title: "gridwalk: the maze and the knight's tour, step by step",
  sections: "Sections",
  tabs: { maze: "Maze", tour: "Knight's tour", lessons: "Lessons", debug: "Debug my solution" },
  otherLanguage: "中文",
  theme: "Switch between light and dark",
  dismiss: "Dismiss",
  damagedLink: (cause: string): string =>
    `This link is damaged, so the default example is shown. ${cause}`,
  newerLink: "It may have been made by a newer gridwalk.",
};
