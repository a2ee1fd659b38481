// The fragment of a link: `#v=1&puzzle=NAME&view=search&at=5`.
//
// Its keys are the elements' attributes. A long one has them deflated, in base64url, under `z`.

import type { Attributes } from "./attribute-values";
import { fragmentOf, spell, VERSION } from "./fragment";

const LONGEST_PLAIN = 1800;
/** More than any board within the limits needs; it stops a small link from unpacking for ever. */
const MAX_UNPACKED = 16 * 2 ** 20;

export class NewerLink extends Error {}

async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(packed: string): Promise<string> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  let length = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      length += chunk.length;
      if (length > MAX_UNPACKED) throw new RangeError("the link is too long");
      controller.enqueue(chunk);
    },
  });
  const bytes = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
  return new Response(
    bytes.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped),
  ).text();
}

async function write(attributes: Attributes): Promise<string> {
  const plain = spell(attributes);
  return plain.length > LONGEST_PLAIN ? `z=${await pack(plain)}` : plain;
}

/** The last link written. Panning or playing asks again and again, and a giant board packs slowly. */
let last: { attributes: Attributes; written: Promise<string> } | undefined;

export async function writeLink(place: Attributes, attributes: Attributes): Promise<string> {
  const names = Object.keys({ ...attributes, ...last?.attributes });
  if (!last || names.some((name) => attributes[name] !== last?.attributes[name])) {
    last = { attributes, written: write(attributes) };
  }
  return fragmentOf(place, await last.written);
}

/** Rejects if the fragment cannot be unpacked. Its values are for the elements to check. */
export async function readLink(fragment: string): Promise<Attributes> {
  const read = (text: string): Attributes => Object.fromEntries(new URLSearchParams(text));
  // Some editors leave the ampersands of a pasted link escaped.
  const { v = VERSION, z, ...plain } = read(fragment.replace(/^#/, "").replaceAll("&amp;", "&"));
  if (v !== VERSION) throw new NewerLink();
  return z === undefined ? plain : { ...read(await unpack(z)), ...plain };
}
