import { offload } from "../../api/offload";
import type { Diagnosis } from "../../generated/core";

/** Of several cases, the one that is `wanted` is traced, or else the first that went wrong. */
export function printedDiagnosis(
  problem: string | undefined,
  input: string,
  text: string,
  signal?: AbortSignal,
  wanted?: number,
): Promise<Diagnosis> {
  // This makes full-width digits and brackets plain.
  const plain = [input.normalize("NFKC"), text.normalize("NFKC")] as const;
  return offload({ name: "diagnosePrints", input: [problem, ...plain, wanted] }, Infinity, signal);
}
