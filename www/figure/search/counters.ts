import { html, nothing, type TemplateResult } from "lit";
import type { Moment } from "../../generated/core";
import { n } from "../../words/format";
import type { Language } from "../../words/language";
import type { Drawing } from "../puzzle";
import { spoiler } from "../spoiler";
import type { Subject } from "./panels";
import { SEARCH_WORDS } from "./words";

/** Unless it `hasAll`, it has the calls and what bears on the setting. By line, `path` has the open calls. */
export function counters(
  language: Language,
  puzzle: Drawing,
  { spec, setting }: Subject,
  moment: Moment | undefined,
  hasAll: boolean,
  path?: Uint32Array,
): TemplateResult {
  if (!moment) return html`<div class="counters"></div>`;
  const names = SEARCH_WORDS[language].counters;
  const counter = (name: string, value: string): TemplateResult =>
    html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  const depth = `${n((path ?? moment.path).length - 1 + puzzle.firstStep)} / ${n(puzzle.lastStep(spec))}`;
  const hasRules = setting.rules.length > 0;
  const cuts = moment.cuts.reduce((sum, { count }) => sum + count, 0);
  return html`<dl class="counters">
    ${counter(names.calls, n(moment.call))}
    ${hasAll || !hasRules ? counter(names.depth, depth) : nothing}
    ${hasAll && !setting.all ? counter(names.retreats, n(moment.call - moment.path.length)) : nothing}
    ${hasRules ? spoiler<unknown>(counter(names.cuts, n(cuts)), hasAll ? nothing : counter(names.depth, depth)) : nothing}
    ${setting.all ? spoiler(counter(names.solutions, n(moment.solutions))) : nothing}
  </dl>`;
}
