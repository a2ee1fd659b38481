// The public API, as contract.d.ts declares it.

import { checkKeys, checkText, refuse } from "./arguments";
import type * as contract from "./contract";
import { DEFAULT_RULES, mazeFrom } from "./maze";
import { handleOf } from "./search";
import { ORDERS, tourFrom } from "./tour";
import { openSearch } from "./trace";

export { judge, solve, spectrum } from "./maze";
export { countTours, tour } from "./tour";

export const search: typeof contract.search = async (puzzle, settings = {}) => {
  const given = checkKeys(settings, "the settings", ["rules", "order"]);
  const { rules = DEFAULT_RULES, order = ORDERS[0] } = given;
  if (!Array.isArray(rules)) refuse("rules", "an array of names", rules);
  if (!ORDERS.some((known) => known === order))
    refuse("order", `one of ${ORDERS.join(", ")}`, order);
  const names = Array.from(rules, (rule) => checkText(rule, "a rule"));
  const trace =
    "maze" in Object(puzzle) || "steps" in Object(puzzle)
      ? await openSearch(await mazeFrom(puzzle), { rules: names, order: "" })
      : await openSearch(await tourFrom(puzzle), { rules: [], order: String(order) });
  return handleOf(trace);
};
