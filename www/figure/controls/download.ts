import { paced } from "../../api/pacing";

/** Making a blob copies its bytes, so a large one is made in parts. */
const PART_BYTES = 4 << 20;

export async function download(
  name: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
): Promise<void> {
  const parts: Blob[] = [];
  for (let at = 0; at < bytes.length; at += PART_BYTES) {
    parts.push(
      await paced(() => new Blob([bytes.subarray(at, at + PART_BYTES) as BlobPart]), signal),
    );
  }
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
