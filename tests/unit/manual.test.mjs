// The pages that the build writes for reading: the manual and the articles.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const pagesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".html"))
    .map((name) => `${folder}/${name}`);

function isDead(page, address) {
  const [file, fragment] = address.split("#");
  const path = file ? posix.join(posix.dirname(page), file.replace(/\/$/, "/index.html")) : page;
  if (!existsSync(path)) return true;
  // The playground's fragment is a state, and that of a figure's link has its attributes after the id.
  if (!fragment || path === "dist/index.html") return false;
  return !readFileSync(path, "utf8").includes(` id="${fragment.split(":")[0]}"`);
}

test("no link or picture in the manual or the articles is dead", () => {
  const links = [...pagesIn("dist/manual"), ...pagesIn("dist/examples")].flatMap((page) =>
    [
      ...readFileSync(page, "utf8").matchAll(/<\w+\s[^>]*?\b(?:href|src)="(?!https:|data:)(.*?)"/g),
    ].map(([, address]) => [page, address]),
  );
  assert.ok(links.length > 100);
  assert.deepEqual(
    links.filter((link) => isDead(...link)),
    [],
  );
});

test("each page of the manual lists all those for users", () => {
  const wanted = readdirSync("docs")
    .filter((name) => name.endsWith(".md") && name !== "architecture.md")
    .map((name) => name.replace(/md$/, "html"));
  for (const page of pagesIn("dist/manual")) {
    const [nav] = /<nav.*<\/nav>/s.exec(readFileSync(page, "utf8"));
    assert.deepEqual(nav.match(/[\w-]+\.html/g).sort(), wanted.sort(), page);
  }
});

test("a link to a file that only the repository has names its path", () => {
  assert.match(readFileSync("dist/manual/embedding.html", "utf8"), /<code>examples\/hugo<\/code>/);
});
