import { createFigure } from "../../../figure/element";
import type { Figure } from "../../../figure/figure";
import { onlyView } from "../../../figure/view";
import type { Traced } from "../../../generated/core";
import { drawnSearch } from "./scene";
import { hasCode } from "./sentences";
import styles from "./trace.css";
import { TraceView, type Watching } from "./view";

export interface TraceFigure {
  figure: Figure;
  watching: Watching;
}

/** It opens at the call `at`, or else at the fault, the crash, the first win or the first call. */
export function traceFigure(
  traced: Traced,
  source: string,
  at: number | undefined,
  onMove: () => void,
): TraceFigure {
  const lines = source ? source.split("\n") : [];
  const line = traced.line && hasCode(lines, traced.line) ? traced.line : undefined;
  const search = drawnSearch({ ...traced, line });
  const node =
    search.nodes[(at ?? 0) - 1] ??
    search.fault ??
    search.crashed ??
    search.nodes.find(({ isWin }) => isWin) ??
    search.nodes[0];
  const watching: Watching = { search, lines, node, hasMoved: false, onMove };
  const views = onlyView(({ display, store }) => new TraceView(display, store, watching));
  const figure = createFigure(search.puzzle, { styles, views });
  figure.classList.add("traced");
  figure.store.choose({ coordinates: search.spec.coordinates });
  figure.store.show(search.spec);
  return { figure: Object.assign(figure, { controls: node ? "mini" : "none" }), watching };
}
