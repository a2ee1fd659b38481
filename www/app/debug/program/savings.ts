// For a slow search: where its calls go, and the calls that the same search makes with each rule.

import { html, nothing, type TemplateResult } from "lit";
import { type Forecast, forecastSearch } from "../../../api/forecast";
import type { SearchSetting } from "../../../api/trace";
import { FORECAST_WORDS } from "../../../figure/forecast/words";
import { specAttributes } from "../../../state/attributes";
import { spellDirections } from "../../../state/directions";
import { fragmentOf, spell } from "../../../state/fragment";
import { callsOf, timeOf } from "../../../words/estimates";
import type { Language } from "../../../words/language";
import { square } from "../../../words/squares";
import { PAGE_ADDRESS } from "../../share/hosting";
import { RESULT_WORDS } from "./result-words";
import type { Search } from "./trace/scene";

const FORECAST_MS = 4000;

interface Row {
  setting: SearchSetting;
  /** Absent while it is being worked out. */
  forecast?: Forecast | "unknown";
}

function settingsFor({ puzzle: { rules, orders }, order }: Search): SearchSetting[] {
  const plain = { rules: [], order: orders[0] ?? "", directions: order?.directions };
  return [
    plain,
    ...rules.map((rule) => ({ ...plain, rules: [rule] })),
    { ...plain, rules },
    ...orders.slice(1).map((order) => ({ ...plain, order })),
  ];
}

export class Savings {
  readonly #search: Search;
  readonly #rows: Row[];

  constructor(search: Search, redraw: () => void, signal: AbortSignal) {
    this.#search = search;
    // A forecast ends at the first solution, and needs a fixed order to stand for the program.
    const isComparable = search.order && !search.board.wanted.startsWith("count");
    this.#rows = isComparable ? settingsFor(search).map((setting) => ({ setting })) : [];
    void this.#forecast(redraw, signal);
  }

  async #forecast(redraw: () => void, signal: AbortSignal): Promise<void> {
    for (const row of this.#rows) {
      const asked = forecastSearch(this.#search.board.spec, row.setting, {
        signal,
        timeLimitMs: FORECAST_MS,
      });
      row.forecast = (await asked.catch(() => undefined)) ?? "unknown";
      if (signal.aborted) return;
      redraw();
    }
  }

  #link({ rules, order, directions = [] }: SearchSetting, language: Language): string {
    const { puzzle, board } = this.#search;
    const link = spell({
      ...specAttributes(puzzle, board.spec),
      view: "search",
      rules: rules.join(" ") || "none",
      order: order || undefined,
      directions: spellDirections(directions),
      lang: language,
    });
    return PAGE_ADDRESS + fragmentOf({ puzzle: puzzle.name }, link);
  }

  /** What the program's own search comes to, where its order was seen to predict its calls. */
  forecast(language: Language): string | undefined {
    const { forecast } = this.#rows[0] ?? {};
    if (typeof forecast !== "object") return undefined;
    const words = FORECAST_WORDS[language];
    const needs = forecast.path ? words.needs : words.toLearnNo;
    return needs(callsOf(forecast, language)) + words.at(timeOf(forecast.calls, language));
  }

  whereCallsGo(language: Language): string {
    const { heat = [], board, recording } = this.#search;
    const most = Math.max(...heat);
    return RESULT_WORDS[language].callsGo(
      recording.total,
      most,
      square(board.spec, heat.indexOf(most)),
    );
  }

  render(language: Language): TemplateResult {
    const words = RESULT_WORDS[language];
    const { puzzle, order } = this.#search;
    if (!order || this.#rows.length === 0)
      return html`${order ? nothing : html`<p class="muted">${words.noFixedOrder}</p>`}`;
    const row = ({ setting, forecast }: Row): TemplateResult => html`<tr>
      <th scope="row"><a href=${this.#link(setting, language)} target="_blank" rel="noopener">${puzzle.teaching.nameOf(setting, language)}</a></th>
      <td>${typeof forecast === "object" ? callsOf(forecast, language) : forecast ? words.unknown : "…"}</td>
    </tr>`;
    return html`<div><h3 id="own-savings">${words.savings}</h3>
        <p>${words.ownOrder(order.isOnlyFit)} <code>${order.directions.map((move) => `(${move.join(",")})`).join(" ")}</code></p></div>
      <div class="card table" role="group" aria-labelledby="own-savings"><table><tbody>${this.#rows.map(row)}</tbody></table></div>`;
  }
}
