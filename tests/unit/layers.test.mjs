// Holds the TypeScript to the shape in docs/architecture.md.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const LAYERS = [
  "workbench",
  "app",
  "entries",
  "puzzles",
  "figure",
  "runner",
  "state",
  "board",
  "words",
  "api",
  "generated",
];

const sources = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((file) => file.endsWith(ending) && !file.startsWith("www/generated/"));

const FILES = sources("www", ".ts");

/** Imports of types count too. */
const IMPORTS = new Map(
  FILES.map((file) => {
    const paths = [
      ...readFileSync(file, "utf8").matchAll(/(?:from |import |require\()"(\.[^"]*)"/g),
    ];
    const resolve = ([, path]) =>
      [".ts", ".d.ts", "/index.ts", ""]
        .map((ending) => posix.join(file, "..", path) + ending)
        .find(existsSync);
    return [file, paths.map(resolve)];
  }),
);

const PAIRS = [...IMPORTS].flatMap(([from, targets]) => targets.map((to) => [from, to]));

function circleIn(imports) {
  const finished = new Set();
  const visit = (file, stack) => {
    if (stack.includes(file)) return [...stack.slice(stack.indexOf(file)), file];
    if (finished.has(file)) return undefined;
    for (const next of imports.get(file) ?? []) {
      const circle = visit(next, [...stack, file]);
      if (circle) return circle;
    }
    finished.add(file);
    return undefined;
  };
  return [...imports.keys()].reduce((found, file) => found ?? visit(file, []), undefined);
}

test("every import points down the layers", () => {
  const depth = (file) => LAYERS.indexOf(file.split("/")[1]);
  assert.ok(PAIRS.length > 300);
  assert.deepEqual(
    PAIRS.filter(([from, to]) => depth(from) > depth(to)),
    [],
  );
});

test("no file imports itself through others", () => {
  assert.deepEqual(
    circleIn(
      new Map([
        ["a", ["b"]],
        ["b", ["a"]],
      ]),
    ),
    ["a", "b", "a"],
  );
  assert.equal(circleIn(IMPORTS), undefined);
});

test("the maze and the tour do not import each other", () => {
  const puzzleOf = (file) => /^www\/puzzles\/(maze|tour)\//.exec(file)?.[1];
  const crossing = ([from, to]) =>
    puzzleOf(from) && puzzleOf(to) && puzzleOf(from) !== puzzleOf(to);
  assert.deepEqual(PAIRS.filter(crossing), []);
});

test("only the list of views leads to a view", () => {
  const reachedFrom = (file) => {
    const reached = new Set([file]);
    for (const from of reached) for (const to of IMPORTS.get(from) ?? []) reached.add(to);
    return [...reached].filter((to) => /^www\/figure\/.+\/.*view\.ts$/.test(to));
  };
  assert.equal(reachedFrom("www/figure/views.ts").length, 7);
  assert.deepEqual(reachedFrom("www/figure/element.ts"), []);
});

test("no view, panel or picture asks whether the verdict is hidden", () => {
  assert.deepEqual(
    FILES.filter((file) => readFileSync(file, "utf8").includes("isConcealed")).sort(),
    [
      "www/app/share/shared-figure.ts",
      "www/figure/contents.ts",
      "www/figure/layout.ts",
      "www/figure/spoiler.ts",
    ],
  );
});

test("the store and its codecs use no DOM", () => {
  const usesDom = (file) =>
    /from "lit|\b(document|window|location|navigator)\.|HTMLElement|requestAnimationFrame/.test(
      readFileSync(file, "utf8"),
    );
  assert.ok(usesDom("www/figure/figure.ts"));
  assert.deepEqual(sources("www/state", ".ts").filter(usesDom), []);
});

test("outside their own folders, at most 12 source files name both puzzles", () => {
  const namesBoth = (file) => {
    const text = readFileSync(file, "utf8");
    return /maze/i.test(text) && /(?<!de|con)tour|knight/i.test(text);
  };
  const shared = [...FILES, ...sources("src", ".rs")].filter(
    (file) => !/\/puzzles\/[^/]+\/|\/(problems|lessons)\//.test(file),
  );
  const naming = shared.filter(namesBoth);
  assert.ok(naming.includes("www/puzzles/index.ts"));
  assert.ok(naming.length <= 12, naming.join("\n"));
});

test("the styles have three widths, which change at 600 and 900 px", () => {
  const sheets = [...sources("www", ".css"), ...sources("examples/articles", ".css")];
  const query = /\((?:(min|max)-width:|width [<>]=?) ([\d.]+)(px|em)\)/g;
  const edges = sheets.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(query)].map(
      ([, bound, length, unit]) => length * (unit === "em" ? 16 : 1) + (bound === "max" ? 1 : 0),
    ),
  );
  assert.deepEqual(new Set(edges), new Set([600, 900]));
});
