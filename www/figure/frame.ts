// A figure's layout: toolbar, board, side panel and player.

import { html, nothing, type TemplateResult } from "lit";
import type { Settings, ViewName } from "../state/settings";
import { LANGUAGE_TAGS, type Language } from "../words/language";
import { problemAlert, segments } from "./controls";
import type { Fills } from "./features";
import type { Scheme } from "./surroundings";
import { FIGURE_WORDS } from "./words";

export interface Parts {
  problems: string[];
  /** Absent while there is no puzzle to show. */
  board?: {
    toolbar: unknown;
    pane: unknown;
    panel: unknown;
    player: unknown;
    chooseView(view: ViewName): void;
  };
}

export interface Look {
  settings: Settings;
  language: Language;
  scheme: Scheme;
  fills: Fills;
  announcement: string;
  onKey(event: KeyboardEvent): void;
  onData(event: DragEvent | ClipboardEvent): void;
}

function layOut({ problems, board }: Parts, { settings, language }: Look): TemplateResult {
  const messages = problems.map(problemAlert);
  if (!board) return html`<div class="empty">${messages}</div>`;
  const words = FIGURE_WORDS[language];
  const { view, controls, panels } = settings;
  const isFull = controls === "full";
  // With no buttons in it, a panel that scrolls could not be reached by keyboard.
  const mayScroll = !isFull && (view === "race" || view === "play" || panels?.length);
  return html`${board.toolbar}
    <div class="pane">${board.pane}</div>
    <div class="side ${view}" role="group" aria-label=${words.details} tabindex=${mayScroll ? 0 : nothing}>
      ${isFull ? segments(words.viewsLabel, words.views, view, board.chooseView) : nothing}${messages}${board.panel}
    </div>
    ${controls === "none" ? nothing : html`<div class="player">${board.player}</div>`}`;
}

export function frame(parts: Parts, look: Look): TemplateResult {
  const { settings, fills, onData } = look;
  const classes = [
    look.scheme,
    settings.controls,
    fills ? `standalone in-${fills}` : "guest",
    settings.editable ? "editable" : "",
    settings.panels?.length ? "with-panels" : "",
    settings.playground ? "with-link" : "",
    settings.race?.length === 2 ? "duel" : "",
    `of-${settings.view}`,
  ];
  return html`<div class="measure"><div class="frame ${classes.join(" ")}" lang=${LANGUAGE_TAGS[look.language]}
    @keydown=${look.onKey} @dragover=${onData} @drop=${onData} @paste=${onData}>
    ${layOut(parts, look)}
    <div class="unseen" aria-live="polite">${look.announcement}</div>
  </div></div>`;
}
