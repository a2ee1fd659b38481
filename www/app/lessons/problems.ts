// The course's last page: the judges' problems, each of which opens the workbench.

import { html, type TemplateResult } from "lit";
import { fragmentOf, spell } from "../../state/fragment";
import { PROBLEMS, type ProblemId } from "./outline";
import type { Page } from "./page";
import { LESSON_WORDS } from "./words";

export const problemsPage: Page = {
  title: (language) => LESSON_WORDS[language].pages.problems,
  render(language) {
    const { aboutProblems, problems } = LESSON_WORDS[language];
    const entry = (problem: ProblemId): TemplateResult =>
      html`<li><a href=${fragmentOf({ page: "debug" }, spell({ problem }))}>${problems[problem].name}</a>
        <p>${problems[problem].task}</p></li>`;
    return html`<p>${aboutProblems}</p><ol class="problems">${PROBLEMS.map(entry)}</ol>`;
  },
};
