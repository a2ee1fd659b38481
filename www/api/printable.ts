/** Control characters, then those that change the direction of text or have no width. */
const HIDDEN =
  /[^ -~\xa0-\uffff]|[\xad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u206f\ufeff\ufff9-\ufffb]/g;

/** Spells out each hidden character as the core does: `<U+001B>`. */
export function printable(text: string): string {
  return text.replace(HIDDEN, (character) => {
    const code = character.charCodeAt(0).toString(16).toUpperCase();
    return `<U+${code.padStart(4, "0")}>`;
  });
}
