import type { Host } from "../../elements/host";
import { PAGE_WORDS, type PageWords } from "../../i18n/page";

export type ToolWords = PageWords["tools"];

export const wordsOf = (host: Host): ToolWords => PAGE_WORDS[host.language].tools;
