// The text box as a section that the menu asks for.

import { spoiler } from "../spoiler";
import type { Tool } from "../tool";
import type { ViewContext } from "../view";
import { FIGURE_WORDS } from "../words";
import type { TextBox } from "./box";

export function textTool({ display, store }: ViewContext, box: TextBox): Tool {
  return {
    offer: () => FIGURE_WORDS[display.language].asText,
    isNeeded() {
      const { draft, file, source } = store.state;
      return Boolean(draft ?? file ?? source?.notes.length);
    },
    // A list of cases shows the verdict of each.
    details: (spec) => (store.state.file ? spoiler(box.render(spec)) : box.render(spec)),
  };
}
