// Lays a figure's parts out: the question, the board, a sheet with the sentence and details, and the player.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Size } from "../board/grid";
import { type Settings, VIEWS, type ViewName } from "../state/settings";
import { LANGUAGE_TAGS, type Language } from "../words/language";
import { errorAlert, iconButton } from "./controls";
import { steady } from "./controls/steady";
import { styled } from "./controls/styled";
import type { Fills } from "./features";
import type { Layout } from "./layout";
import { roomFor } from "./room";
import { scrollToTop } from "./scrolling";
import type { Scheme } from "./surroundings";
import { FIGURE_WORDS } from "./words";

export interface Parts {
  /** Faults in the attributes, which stay until they are mended. */
  errors: string[];
  /** Absent while there is no puzzle to show. */
  board?: {
    headline: unknown;
    pane: unknown;
    /** The line under the board. */
    hint: unknown;
    tools: unknown;
    message: unknown;
    /** Is shown in the sentence's place. */
    error: string | undefined;
    actions: unknown;
    details: unknown;
    link: unknown;
    player: unknown;
    views: readonly { name: string }[];
    chooseView(view: ViewName): void;
  };
}

export interface Look {
  settings: Settings;
  layout: Layout;
  /** Of the board, or a guess at it while the puzzle is being read. */
  size: Size;
  language: Language;
  scheme: Scheme | "print";
  fills: Fills;
  /** The page has set `--gridwalk-height`. */
  isSized: boolean;
  /** It shows a result of its own, whose sentence comes before the board. */
  grows: boolean;
  /** A line above the question, for a first visit. */
  introduction: string | undefined;
  announcement: string;
  stopPresenting(): void;
  onAction(): void;
  onKey(event: KeyboardEvent): void;
  onData(event: DragEvent | ClipboardEvent): void;
}

const toTop = ({ currentTarget }: Event): void => scrollToTop(currentTarget as Element);

function tabs(look: Look, { views, chooseView }: NonNullable<Parts["board"]>): TemplateResult {
  const words = FIGURE_WORDS[look.language];
  const tab = (view: (typeof VIEWS)[number]): TemplateResult => {
    const isChosen = view === look.layout.view;
    const [name, shortName] = words.views[view];
    return html`<button aria-pressed=${isChosen} @click=${() => isChosen || chooseView(view)}><span class="long-name">${name}</span><span class="short-name">${shortName}</span></button>`;
  };
  const given = VIEWS.filter((view) => views.some(({ name }) => name === view));
  return html`<div class="views tabs" role="group" aria-label=${words.viewsLabel} @click=${toTop}>${given.map(tab)}</div>`;
}

/** A low sheet has no room to pin its message over the text that is being typed. */
function markTyping({ type, target, currentTarget }: Event): void {
  const isTyping = type === "focusin" && target instanceof HTMLTextAreaElement;
  (currentTarget as Element).toggleAttribute("data-typing", isTyping);
}

/** The sheet may lie over the board that the keyboard has reached. */
function uncover(event: FocusEvent): void {
  if ((event.target as Element).matches(":focus-visible")) toTop(event);
}

function layOut({ errors, board }: Parts, look: Look): TemplateResult {
  const { settings, layout, language, introduction } = look;
  const alerts = errors.map(errorAlert);
  if (!board) return html`<div class="empty">${alerts}</div>`;
  const hasError = board.error !== undefined;
  // With no buttons in it, a sheet that scrolls could not be reached by keyboard.
  const mayScroll = layout.size === "full" || look.isSized || look.fills || layout.hasPanels;
  const sheet = html`<div class="sheet" role="group" aria-label=${FIGURE_WORDS[language].details} tabindex=${mayScroll ? 0 : nothing}
    @focusin=${markTyping} @focusout=${markTyping}>
    ${alerts}
    <div class="lead ${hasError ? "pinned" : ""}" ${steady(`${language} ${hasError}`)}>${board.message}${layout.hasActions && board.actions ? html`<div class="actions">${board.actions}</div>` : nothing}</div>
    ${board.details}
  </div>`;
  return html`<div class="scroller">
      <div class="headline">${introduction && !settings.present ? html`<p class="introduction">${introduction}</p>` : nothing}${board.headline}</div>
      <div class="pane" @focusin=${uncover}>${board.pane}</div>
      <div class="side">
        ${layout.hasTabs ? tabs(look, board) : nothing}${board.hint}${layout.hasTabs ? board.tools : nothing}
        ${keyed(layout.view, sheet)}
        ${settings.present ? nothing : board.link}
      </div>
    </div>
    ${layout.hasPlayer && board.player ? html`<div class="player">${board.player}${layout.hasTabs ? nothing : board.tools}</div>` : nothing}`;
}

export function frame(parts: Parts, look: Look): TemplateResult {
  const { settings, layout, fills, onData } = look;
  const isStandalone = fills !== undefined || settings.present;
  const flows = !isStandalone && layout.size !== "full" && !look.isSized;
  const classes = [
    look.scheme,
    layout.size,
    isStandalone ? "standalone" : "guest",
    flows ? "flows" : "boxed",
    look.grows ? "grows" : "",
    layout.isEditable || settings.ask || layout.view === "play" ? "touched" : "",
    layout.hasPanels ? "with-panels" : "",
    parts.board || parts.errors.length === 0 ? "" : "refused",
    `of-${layout.view}`,
  ];
  // The old error is cleared first, as the control may then report a new one.
  const onAction = { handleEvent: look.onAction, capture: true };
  // An error that went at the press would move the sheet's button from under the pointer.
  const onPointer = {
    handleEvent(event: Event): void {
      const isInSheet = (event.target as Element).closest(".sheet") !== null;
      if (isInSheet === (event.type === "click")) look.onAction();
    },
    capture: true,
  };
  return html`<div class="room ${isStandalone ? "fills" : ""} ${settings.present ? "presents" : ""}"><div class="measure for-${layout.size}"><div class="frame ${classes.join(" ")}" lang=${LANGUAGE_TAGS[look.language]}
    ${styled(roomFor(look.size, settings, layout))}
    @pointerdown=${onPointer} @click=${onPointer} @keydown=${onAction} @dragover=${onData} @drop=${onData} @paste=${onData}>
    <div class="parts" @keydown=${look.onKey}>${layOut(parts, look)}</div>
    ${settings.present ? html`<div class="leave">${iconButton("no", FIGURE_WORDS[look.language].stopPresenting, look.stopPresenting)}</div>` : nothing}
    <div class="unseen" aria-live="polite">${look.announcement}</div>
  </div></div></div>`;
}
