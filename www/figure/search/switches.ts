// The controls over a search's setting: its order of moves, and a switch for each rule.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { SearchSetting } from "../../api/trace";
import type { Moment } from "../../generated/core";
import { compact } from "../../words/format";
import type { Language } from "../../words/language";
import { dropDown } from "../controls";
import type { PuzzleDef } from "../puzzle";
import { spoiler } from "../spoiler";
import { SEARCH_WORDS } from "./words";

/** More rules than this are shown by their short names, where they share a column with the code. */
const MOST_SPELT_OUT = 3;

/** With a `moment`, each rule also shows its cuts so far. `beside` joins the choice of order. */
export function switches(
  { rules, orders, teaching }: Pick<PuzzleDef, "rules" | "orders" | "teaching">,
  language: Language,
  setting: SearchSetting,
  choose: (change: Partial<SearchSetting>) => void,
  moment?: Moment,
  beside?: unknown,
): TemplateResult {
  const words = SEARCH_WORDS[language];
  const areMany = rules.length > MOST_SPELT_OUT;
  const names = orders.map((order) => [order, teaching.nameOf({ order, rules: [] }, language)]);
  const order = dropDown(words.orderHeading, Object.fromEntries(names), setting.order, (order) =>
    choose({ order }),
  );
  const ruleSwitch = (rule: string): TemplateResult => {
    const isOn = setting.rules.includes(rule);
    const flip = (): void =>
      choose({
        rules: rules.filter((other) => setting.rules.includes(other) !== (other === rule)),
      });
    const cuts = moment?.cuts.find((cuts) => cuts.rule === rule)?.count;
    const meaning = teaching.describe(rule, language);
    const name = areMany && teaching.nameOf({ order: setting.order, rules: [rule] }, language);
    return html`<label class="choice" title=${areMany ? meaning : nothing}>
      <input type="checkbox" role="switch" .checked=${live(isOn)} @change=${flip} />
      <span>${name ? html`<span class="rule">${name}</span> ` : nothing}<span class="meaning">${meaning}</span>
      ${moment && cuts ? spoiler(html`<b aria-hidden="true">${compact(cuts)}<span class="unit"> ${words.cuts(cuts)}</span></b>`) : nothing}</span>
    </label>`;
  };
  return html`<div class="switches ${areMany ? "many" : ""}">
    <div class="order">${orders.length > 0 ? html`<span title=${teaching.describe(setting.order, language)}>${order}</span>` : nothing}${beside}</div>
    <div class="heading" aria-hidden="true">${areMany ? words.pruning : words.rulesHeading}</div>
    <div class="rules" role="group" aria-label=${words.rulesHeading}>${rules.map(ruleSwitch)}</div>
  </div>`;
}
