// A figure's layout: toolbar, board, side panel and player, with the input that belongs to all.

import { html, nothing, type TemplateResult } from "lit";
import type { History } from "../board/history";
import type { Size } from "../board/scene";
import { describeError } from "../i18n";
import type { Attributes } from "./attributes";
import { iconButton, problemAlert, segments } from "./controls";
import type { FigureHost } from "./host";
import { playgroundLink } from "./playground-link";
import type { Settings, ViewName } from "./settings";
import type { Stage } from "./stage";
import type { Scheme } from "./surroundings";
import type { Shown } from "./views/view";

interface Contents<Puzzle extends Size> {
  settings: Settings;
  /** The settings as attributes, at the call on show. */
  state: Attributes;
  shown: Shown | undefined;
  problems: unknown[];
  stage: Stage<Puzzle>;
  history: History<Puzzle> | undefined;
  scheme: Scheme;
  announcement: string;
}

const isTyping = (event: Event): boolean =>
  (event.target as Element).matches("textarea, [type=number]");

/** Books and slide decks turn the page on these. */
const CONTROL_KEYS = /^(Arrow| $|Enter)/;

function onKey<Puzzle extends Size>(host: FigureHost<Puzzle>, event: KeyboardEvent): void {
  const isCommand = event.ctrlKey || event.metaKey;
  const isInField = (event.target as Element).matches(
    "textarea, input, select, pre, [role=listbox]",
  );
  if (CONTROL_KEYS.test(event.key) || (isInField && !isCommand && !/Tab|Escape/.test(event.key)))
    event.stopPropagation();
  const key = event.key.toLowerCase();
  if (!isCommand || isTyping(event) || (key !== "z" && key !== "y")) return;
  const isRedo = key === "y" || event.shiftKey;
  if (host.player && !isRedo) host.player.undo();
  // An edit would end the walk.
  else if (host.isEditable && !host.player) host[isRedo ? "redo" : "undo"]();
  else return;
  event.preventDefault();
}

function onData<Puzzle extends Size>(
  host: FigureHost<Puzzle>,
  event: DragEvent | ClipboardEvent,
): void {
  const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
  const isFile = data?.types.includes("Files");
  if (!host.isEditable || !data || !(isFile || (event.type === "paste" && !isTyping(event))))
    return;
  event.preventDefault();
  if (event.type !== "dragover") void host.receive(data.files[0] ?? data.getData("text"));
}

function toolbar<Puzzle extends Size>(
  host: FigureHost<Puzzle>,
  puzzle: Puzzle,
  history: History<Puzzle> | undefined,
): TemplateResult {
  const { words, tools } = host;
  return html`<div class="toolbar">
    ${tools.map((tool) => tool.menu?.(puzzle))}
    ${host.toolbar(
      puzzle,
      tools.map((tool) => tool.button?.(puzzle)),
    )}
    <div class="group history">
      ${iconButton("undo", words.undo, () => host.undo(), !history?.canUndo)}
      ${iconButton("redo", words.redo, () => host.redo(), !history?.canRedo)}
    </div>
  </div>`;
}

function parts<Puzzle extends Size>(
  host: FigureHost<Puzzle>,
  contents: Contents<Puzzle>,
): TemplateResult {
  const { puzzle, words } = host;
  const { settings, shown, stage } = contents;
  const messages = contents.problems.map((problem) => problemAlert(describeError(words, problem)));
  if (!puzzle || !shown) return html`<div class="empty">${messages}</div>`;
  const isFull = settings.controls === "full";
  const chooseView = (view: ViewName): void =>
    host.choose({ view: view === "answer" ? undefined : view, at: undefined });
  const tabs = segments(words.viewsLabel, words.views, settings.view, chooseView);
  const pane =
    "scene" in shown
      ? [
          stage.render(puzzle, shown.scene, isFull || settings.view === "play"),
          isFull ? stage.hint(puzzle) : nothing,
        ]
      : shown.pane;
  // With no buttons in it, a panel that scrolls could not be reached by keyboard.
  const mayScroll =
    !isFull && (settings.view === "race" || settings.view === "play" || settings.panels?.length);
  return html`${isFull && host.isEditable ? toolbar(host, puzzle, contents.history) : nothing}
    <div class="pane">${pane}</div>
    <div class="side ${settings.view}" role="group" aria-label=${words.details} tabindex=${mayScroll ? 0 : nothing}>
      ${isFull ? tabs : nothing}${messages}${stage.keyboard.list(puzzle)}${shown.panel}
      ${settings.playground ? playgroundLink(host, puzzle, settings.playground, contents.state) : nothing}
    </div>
    ${settings.controls === "none" ? nothing : html`<div class="player">${shown.player}</div>`}`;
}

export function frame<Puzzle extends Size>(
  host: FigureHost<Puzzle>,
  contents: Contents<Puzzle>,
): TemplateResult {
  const { settings, scheme } = contents;
  const classes = [
    scheme,
    settings.controls,
    host.fills ? `standalone in-${host.fills}` : "guest",
    host.isEditable ? "editable" : "",
    settings.panels?.length ? "with-panels" : "",
    settings.playground ? "with-link" : "",
    settings.race?.length === 2 ? "duel" : "",
    `of-${settings.view}`,
  ];
  const receive = (event: DragEvent | ClipboardEvent): void => onData(host, event);
  return html`<div class="measure"><div class="frame ${classes.join(" ")}" lang=${host.words.tag}
    @keydown=${(event: KeyboardEvent) => onKey(host, event)} @dragover=${receive} @drop=${receive} @paste=${receive}>
    ${parts(host, contents)}
    <div class="unseen" aria-live="polite">${contents.announcement}</div>
  </div></div>`;
}
