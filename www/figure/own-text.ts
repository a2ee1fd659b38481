/** An element's text, with the line breaks that Markdown turned into tags put back. */
export function ownText(node: Node): string {
  if (node instanceof Text) return node.data;
  const inner = Array.from(node.childNodes, ownText).join("");
  return ["BR", "P", "DIV"].includes(node.nodeName) ? `${inner}\n` : inner;
}
