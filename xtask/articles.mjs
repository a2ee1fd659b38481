// Makes pages of the Learn tab from the articles and the lecture, which also stand alone in examples/.

import { readFileSync } from "node:fs";

const NAMES = ["maze", "tour", "lecture"];

/** A slide's figure is stepped by the clicker. On a page, it needs buttons. */
const withoutSlides = (deck) =>
  deck
    .replace(/<section class="cover">.*?(<h1>.*?<\/h1>).*?<\/section>/s, "$1")
    .replace(/<\/?section>|\sclicker(?=\s)|<p class="onward">.*?<\/p>/gs, "")
    .replaceAll('controls="none"', 'controls="mini"');

function pageOf(file) {
  const source = readFileSync(`examples/articles/${file}.html`, "utf8");
  const [, article] = /<main>(.*)<\/main>/s.exec(source) ?? [];
  const whole = article ?? withoutSlides(/<div class="slides">(.*?)<\/div>/s.exec(source)[1]);
  const [, title, rest] = /<h1>(.*?)<\/h1>(.*)/s.exec(whole);
  const body = rest
    .replace(/(?<=<\/?)h2>/g, "h3>")
    // These links now stay in the page, and in the reader's language.
    .replace(/href="\.\.\/(#.*?)&amp;lang=\w+"/g, 'href="$1"');
  return { title, body };
}

export const articles = () =>
  Object.fromEntries(NAMES.map((name) => [name, { en: pageOf(name), zh: pageOf(`${name}.zh`) }]));
