// What gridwalk needs of a browser, and the words for one that lacks it.
//
// Browsers that cannot parse the rest must run this, so it keeps to what compiles to ES5.

import type { Sentence } from "../generated/core";

/** The oldest browsers that the code is built and checked for. */
export var OLDEST = { chrome: "109", safari: "16.4", firefox: "115" };

/** A feature's name, and a test that is false, or throws, without it. */
type Need = readonly [name: string, test: () => unknown];

var CORE_NEEDS: readonly Need[] = [
  ["WebAssembly", () => WebAssembly.compile],
  ["DecompressionStream", () => DecompressionStream],
  ["AbortSignal.throwIfAborted", () => AbortSignal.prototype.throwIfAborted],
];

/** The newest of the features in use. A browser that has these has the older ones too. */
var DRAWING_NEEDS: readonly Need[] = [
  ["customElements", () => customElements.define],
  ["adoptedStyleSheets", () => document.adoptedStyleSheets.length >= 0],
  ["CSS container queries", () => CSS.supports("container-type", "size")],
  ["CSS dvh", () => CSS.supports("height", "1dvh")],
];

function isMet(need: Need): boolean {
  try {
    return Boolean(need[1]());
  } catch {
    return false;
  }
}

var unmet = (needs: readonly Need[]): string[] =>
  needs.filter((need) => !isMet(need)).map((need) => need[0]);

export var missingForCore = (): string[] => unmet(CORE_NEEDS);
export var missingForFigures = (): string[] => unmet(CORE_NEEDS.concat(DRAWING_NEEDS));
export var canDraw = (): boolean => unmet(DRAWING_NEEDS).length === 0;

export function lacking(names: readonly string[]): Sentence {
  var browsers = [
    `Chrome ${OLDEST.chrome}`,
    `Safari ${OLDEST.safari}`,
    `Firefox ${OLDEST.firefox}`,
  ];
  return {
    en: `gridwalk cannot run in this browser, which lacks or has turned off: ${names.join(", ")}. Use ${browsers.join(", ")} or a later one.`,
    zh: `当前浏览器缺少或关闭了 ${names.join("、")}，无法运行 gridwalk。请改用 ${browsers.join("、")} 或更新的浏览器。`,
  };
}
