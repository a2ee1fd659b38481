// Links to the articles and the lecture in examples/, which the build puts beside the page.

import { html, type TemplateResult } from "lit";
import type { Language } from "../../words/language";
import { SCRIPT_ADDRESS } from "../share/hosting";

const WORDS = {
  en: {
    lead: "In one piece:",
    maze: "the maze, explained",
    tour: "the knight's tour, explained",
    lecture: "a lecture for a clicker",
  },
  zh: {
    lead: "完整的文章：",
    maze: "迷宫题详解",
    tour: "马踏棋盘详解",
    lecture: "可用翻页笔播放的课件（英文）",
  },
};

export function articleLinks(language: Language): TemplateResult {
  const words = WORDS[language];
  const link = (name: "maze" | "tour" | "lecture"): TemplateResult => {
    const file = language === "zh" && name !== "lecture" ? `${name}.zh` : name;
    return html`<a href=${SCRIPT_ADDRESS.replace(/gridwalk\.js$/, `examples/${file}.html`)}>${words[name]}</a>`;
  };
  return html`<div class="articles">${words.lead} ${link("maze")} · ${link("tour")} · ${link("lecture")}</div>`;
}
