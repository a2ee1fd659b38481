/** Whether `text` reached the clipboard. The focus ends on `button`. */
export async function copyText(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP and most iframes have no clipboard API, but still allow the old way.
    const area = Object.assign(document.createElement("textarea"), {
      value: text,
      className: "unseen",
    });
    button.after(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    button.focus();
    return isCopied;
  }
}
