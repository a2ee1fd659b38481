// No import points up the layers of docs/architecture.md, or from one puzzle to another.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "./fixtures.mjs";

const sources = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`);

/** `layers` lists groups of folders from the top down. Those in a group may not use each other. */
function expectDownward(layers, imports) {
  const placeOf = (path) => {
    const folders = layers.flat().filter((folder) => `${path}/`.startsWith(`${folder}/`));
    const folder = folders.sort((a, b) => b.length - a.length)[0];
    return { folder, depth: layers.findIndex((group) => group.includes(folder)) };
  };
  expect(imports.length).toBeGreaterThan(100);
  const upward = imports.filter((pair) => {
    const [from, to] = pair.map(placeOf);
    return from.folder !== to.folder && from.depth >= to.depth;
  });
  expect(upward).toEqual([]);
}

test("TypeScript imports only from the layers below", () => {
  const imports = sources("www", ".ts").flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/(?:from|import) "(\.[^"]*)"/g)].map(([, path]) => [
      file,
      posix.join(file, "..", path),
    ]),
  );
  const layers = [
    ["www/app"],
    ["www/entries"],
    ["www/elements/maze", "www/elements/tour"],
    ["www/elements"],
    ["www/board"],
    ["www/i18n"],
    ["www/api"],
    ["www"],
  ];
  expectDownward(layers, imports);
});

test("Rust uses only the layers below", () => {
  const files = sources("src", ".rs").filter((file) => !/^src\/(bin\/|lib\.rs)/.test(file));
  const imports = files.flatMap((file) =>
    [
      ...readFileSync(file, "utf8")
        .replace(/\/\/.*/g, "")
        .matchAll(/crate::(\{[^}]*\}|\w+)/g),
    ].flatMap(([, names]) => names.match(/\w+/g).map((name) => [file, `src/${name}`])),
  );
  const layers = [
    ["src/wasm"],
    ["src/clinic"],
    ["src/puzzles"],
    ["src/search", "src/text"],
    ["src"],
  ];
  expectDownward(layers, imports);
});
