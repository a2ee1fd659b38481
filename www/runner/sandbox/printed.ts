import { LIMITS } from "../../recording/limits";

/** What a program writes to one stream, up to the limit. */
export class Printed {
  text = "";
  #bytes = 0;
  readonly #decoder = new TextDecoder();

  get isFlooded(): boolean {
    return this.#bytes > LIMITS.outputBytes;
  }

  add(bytes: Uint8Array): void {
    const room = Math.max(0, LIMITS.outputBytes - this.#bytes);
    this.text += this.#decoder.decode(bytes.subarray(0, room), { stream: true });
    this.#bytes += bytes.length;
  }
}
