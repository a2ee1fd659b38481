/** Plain HTTP and most iframes have no clipboard API, but still allow the old way. */
function copyBySelecting(text: string, button: HTMLElement): boolean {
  const area = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
  });
  button.after(area);
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  button.focus();
  return isCopied;
}

/**
 * Whether `text` reached the clipboard. The focus ends on `button`. Safari allows only a write that
 * begins within the click, so text that is still being made is handed over as a promise.
 */
export async function copyText(
  text: string | Promise<string>,
  button: HTMLElement,
): Promise<boolean> {
  try {
    if (typeof text === "string") {
      await navigator.clipboard.writeText(text);
    } else if (typeof ClipboardItem === "undefined") {
      await navigator.clipboard.writeText(await text);
    } else {
      const blob = text.then((made) => new Blob([made], { type: "text/plain" }));
      // If the text cannot be made, that is thrown below.
      blob.catch(() => {});
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return copyBySelecting(typeof text === "string" ? text : await text, button);
  }
}
