// A trace as a link, an iframe or a picture. None of them needs a toolchain.

import { html, type TemplateResult } from "lit";
import { copyButton, linkButton } from "../../../figure/controls";
import { download } from "../../../figure/controls/download";
import type { Reporter } from "../../../figure/display";
import { spellTrace } from "../../../recording/link";
import type { Attributes } from "../../../state/attribute-values";
import { writeLink } from "../../../state/link";
import { joined } from "../../../words/language";
import { type Plate, Sheet } from "../../pictures/sheet";
import { paletteOfTheme } from "../../pictures/theme";
import { IS_LOCAL, PAGE_ADDRESS } from "../../share/hosting";
import { iframeSnippet } from "../../share/snippets";
import { RESULT_WORDS } from "./result-words";
import { sceneAt } from "./trace/scene";
import { callSentence, evidenceSentence, markOf, summaryOf } from "./trace/sentences";
import type { Watching } from "./trace/view";

export interface Shared {
  watching: Watching;
  /** The link's other keys. */
  attributes: Attributes;
  hasJudge: boolean;
  theme: string;
}

export function shareRow(
  reporter: Reporter,
  { watching, attributes, hasJudge, theme }: Shared,
): TemplateResult {
  const { language } = reporter;
  const words = RESULT_WORDS[language];
  const { search } = watching;
  const link = async (): Promise<string> => {
    const { input, output, board, recording, evidence, heat, order } = search;
    const trace = spellTrace({ input, output, board, recording, evidence, heat, order }, hasJudge);
    const at = watching.hasMoved && watching.node ? String(watching.node.index + 1) : undefined;
    return PAGE_ADDRESS + (await writeLink({ page: "debug" }, { ...attributes, trace, at }));
  };
  const snippet = async (): Promise<string> =>
    iframeSnippet(`${await link()}&embed&lang=${language}`, words.embedTitle, true);
  const save = async (format: "png" | "svg"): Promise<void> => {
    const { node } = watching;
    const evidence = node === search.fault ? evidenceSentence(search, language) : undefined;
    const sentence =
      evidence?.replaceAll("`", "") ?? (node ? callSentence(search, node, language) : "");
    const mark = node && markOf(search, node);
    const code = mark && watching.lines[mark.line - 1]?.trim().slice(0, 120);
    const caption = [
      [summaryOf(search), sentence].filter(Boolean).join(" · "),
      code && `${mark.line}: ${code}`,
    ]
      .filter(Boolean)
      .join("\n");
    const plates: [Plate] = [{ scene: sceneAt(search, node, language), caption, hasRulers: true }];
    const sheet = new Sheet(plates, paletteOfTheme(theme));
    const bytes =
      format === "png"
        ? await sheet.png(plates, 2)
        : new TextEncoder().encode(sheet.svg(plates, caption));
    await download(`trace.${format}`, bytes);
  };
  return html`<div class="share-row" role="group" aria-label=${words.share}>
    ${copyButton(reporter, words.copyLink, link)}${copyButton(reporter, words.copyEmbed, snippet)}
    ${(["png", "svg"] as const).map((format) => linkButton(words.save(format.toUpperCase()), () => save(format).catch(reporter.report)))}
    <span class="muted small">${joined(language, attributes.code && words.holdsCode, IS_LOCAL && words.isLocal)}</span>
  </div>`;
}
