// The one sentence beside the board.

import { html, nothing, type TemplateResult } from "lit";
import { joined, type Language } from "../words/language";

export interface Message {
  /** What led up to it, in grey. */
  before?: string;
  /** A few words in bold, and their colour. */
  lead?: string;
  tone?: "yes" | "no" | "open" | "unknown";
  text: string;
  /** A last line, for a narrow figure that has no room for its details. */
  footnote?: unknown;
  /** Is shown instead, as an alert. */
  error?: string;
  /** It changes too often to be read aloud. */
  isQuiet?: boolean;
  /** The author wants no sentence, so its place is given up. */
  isAbsent?: boolean;
}

export function plainText(language: Language, { before, lead, text }: Message): string {
  return joined(language, before, lead, text);
}

/** An author's caption takes the sentence's place. In an exercise it comes before it, as the reply must still be marked. */
export function withCaption(
  message: Message,
  caption: string | undefined,
  isExercise: boolean,
): Message {
  if (caption === undefined) return message;
  const { footnote, error, isQuiet } = message;
  return isExercise
    ? { ...message, before: caption }
    : { text: caption, footnote, error, isQuiet, isAbsent: caption === "" };
}

export function messageBox(language: Language, message: Message): TemplateResult | undefined {
  if (message.isAbsent && message.error === undefined) return undefined;
  const { before, lead, tone, text, footnote, error, isQuiet } = message;
  const space = language === "zh" ? "" : " ";
  return html`<div class="message">
    ${error === undefined ? nothing : html`<p class="error" role="alert">${error}</p>`}
    <p class="sentence" ?hidden=${error !== undefined} aria-live=${isQuiet ? "off" : "polite"}>${
      before ? html`<span class="muted">${before}</span>${space}` : nothing
    }${lead ? html`<b class=${tone ?? ""}>${lead}</b>${space}` : nothing}${text}</p>
    ${error === undefined ? footnote : nothing}
  </div>`;
}
