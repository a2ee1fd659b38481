// Says why gridwalk cannot run, in place of the playground or of each element.
//
// Like api/support.ts, it keeps to what compiles to ES5.

import type { Sentence } from "../generated/core";

function noticeOf(sentence: Sentence, languageTag: string): HTMLElement {
  var isChinese = /^zh\b/i.test(languageTag);
  var notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.lang = isChinese ? "zh-Hans" : "en";
  notice.textContent = isChinese ? sentence.zh : sentence.en;
  notice.style.cssText =
    "max-width:36em;margin:1em auto;padding:1em;border:1px solid;font:16px/1.5 sans-serif";
  return notice;
}

/** As the playground chooses it: the link's, the reader's own choice, or the browser's. */
function pageLanguage(): string {
  var linked = /[#&;]lang=([\w-]+)/.exec(location.hash);
  try {
    return linked?.[1] ?? JSON.parse(localStorage.getItem("gridwalk.lang") ?? "");
  } catch {
    return navigator.language;
  }
}

export function replacePage(sentence: Sentence): void {
  document.body.textContent = "";
  document.body.appendChild(noticeOf(sentence, pageLanguage()));
}

function languageAround(element: Element | null): string {
  if (!element) return navigator.language;
  return element.getAttribute("lang") ?? languageAround(element.parentElement);
}

/** For a browser in which the elements cannot be defined. Those added later are found too. */
export function replaceElements(sentence: Sentence): void {
  var done: Element[] = [];
  var replace = (element: Element): void => {
    if (!/^gridwalk-/i.test(element.nodeName) || done.indexOf(element) >= 0) return;
    done.push(element);
    // A shadow root hides the element's own text, and leaves it to whoever owns it.
    var root = element.attachShadow
      ? element.shadowRoot || element.attachShadow({ mode: "open" })
      : element;
    root.textContent = "";
    root.appendChild(noticeOf(sentence, languageAround(element)));
  };
  var replaceAll = (): void =>
    Array.prototype.forEach.call(document.querySelectorAll("*"), replace);
  var start = (): void => {
    replaceAll();
    new MutationObserver(replaceAll).observe(document, { childList: true, subtree: true });
  };
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
}
