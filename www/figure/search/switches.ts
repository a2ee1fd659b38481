// The controls over a search's setting: its order of moves, and a switch for each rule.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { SearchSetting } from "../../api/trace";
import type { Moment } from "../../generated/core";
import { n } from "../../words/format";
import type { Language } from "../../words/language";
import { segments } from "../controls";
import type { PuzzleDef } from "../puzzle";
import { SEARCH_WORDS } from "./words";

/** With a `moment`, each rule also shows its cuts so far. */
export function switches(
  { rules, orders, teaching }: Pick<PuzzleDef, "rules" | "orders" | "teaching">,
  language: Language,
  setting: SearchSetting,
  choose: (change: Partial<SearchSetting>) => void,
  moment?: Moment,
): TemplateResult {
  const words = SEARCH_WORDS[language];
  const chip = (rule: string): TemplateResult => {
    const isOn = setting.rules.includes(rule);
    const flip = (): void =>
      choose({
        rules: rules.filter((other) => setting.rules.includes(other) !== (other === rule)),
      });
    const [name, meaning] = teaching.describe(rule, language);
    const cuts = moment?.cuts.find((cuts) => cuts.rule === rule)?.count;
    return html`<label class="chip" title=${meaning ?? nothing}>
      <input type="checkbox" role="switch" aria-label=${name} .checked=${live(isOn)} @change=${flip} />
      ${name}${isOn && moment ? html` <b>${n(cuts)}</b>` : ""}
    </label>`;
  };
  const orderNames = Object.fromEntries(
    orders.map((order) => [order, teaching.describe(order, language)[0]]),
  );
  const orderChoice = html`<section><div class="heading">${words.orderHeading}</div>
    ${segments(words.orderHeading, orderNames, setting.order, (order) => choose({ order }))}</section>`;
  const ruleSwitches = html`<fieldset class="chips">
    <legend class="heading">${moment ? words.rulesAndCuts : words.rulesHeading}</legend>${rules.map(chip)}
  </fieldset>`;
  return html`${orders.length > 0 ? orderChoice : nothing}${rules.length > 0 ? ruleSwitches : nothing}`;
}
