// Writes the manual as web pages, in dist/manual/. The README is its first page.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { Marked, Renderer } from "marked";

const FOLDER = "dist/manual";
/** It is about the source, which the site does not hold. */
const FOR_DEVELOPERS = "docs/architecture.md";
const FRONT_PAGES = {
  "README.md": "index.html",
  "README.zh.md": "index.zh.html",
  "CHANGELOG.md": "changelog.html",
};

/** Where the site has each file of the repository, from the manual's folder. */
function addresses() {
  const pathsIn = (folder) => readdirSync(folder).map((name) => [`${folder}/${name}`, name]);
  const docs = pathsIn("docs").filter(([path]) => path !== FOR_DEVELOPERS);
  return new Map([
    ...Object.entries(FRONT_PAGES),
    ...docs.map(([path, name]) => [path, name.replace(/\.md$/, ".html")]),
    ...pathsIn("examples/articles").map(([path, name]) => [path, `../examples/${name}`]),
  ]);
}

/** As GitHub names a heading, so that one link works in both places. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function bodyOf(source, addressOf) {
  const pathOf = (href) => posix.join(posix.dirname(source), href);
  const renderer = {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      if (/^(#|https?:)/.test(href)) return false;
      const [, file, anchor] = /([^#]*)(.*)/.exec(href);
      const text = this.parser.parseInline(tokens);
      const path = pathOf(file);
      if (addressOf.has(path)) return `<a href="${addressOf.get(path)}${anchor}">${text}</a>`;
      // Only the repository has it, so the reader is told where.
      return text.includes(path) ? text : `${text} (<code>${path}</code>)`;
    },
    image(token) {
      const href = addressOf.get(pathOf(token.href)) ?? token.href;
      return Renderer.prototype.image.call(this, { ...token, href });
    },
  };
  // What scrolls sideways must be in reach of the keyboard.
  return new Marked({ renderer })
    .parse(readFileSync(source, "utf8"))
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}

/** The pages that the README's table lists, in its order. */
function contents(addressOf, current) {
  const rows = readFileSync("README.md", "utf8").matchAll(/^\| \[(.*?)\]\((docs\/[\w-]+\.md)\)/gm);
  return [...rows]
    .filter(([, , path]) => addressOf.has(path))
    .map(([, title, path]) => {
      const mark = path === current ? ' aria-current="page"' : "";
      return `<a href="${addressOf.get(path)}"${mark}>${title}</a>`;
    });
}

function pageOf(source, addressOf) {
  const body = bodyOf(source, addressOf);
  const title = /<h1.*?>(.*?)<\/h1>/.exec(body)[1];
  return `<!doctype html>
<html lang="${source.endsWith(".zh.md") ? "zh-Hans" : "en"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · gridwalk manual</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="manual.css">
<header><a href="../index.html">gridwalk</a> <a href="index.html" lang="en">Manual</a></header>
<main>
${body}</main>
<nav aria-label="Pages of the manual" lang="en">
${contents(addressOf, source).join("\n")}
</nav>
</html>
`;
}

export function writeManual() {
  const addressOf = addresses();
  mkdirSync(FOLDER, { recursive: true });
  cpSync("xtask/manual.css", `${FOLDER}/manual.css`);
  for (const [source, address] of addressOf) {
    if (source.endsWith(".md")) writeFileSync(`${FOLDER}/${address}`, pageOf(source, addressOf));
    else if (source.startsWith("docs/")) cpSync(source, `${FOLDER}/${address}`);
  }
}
