// From source to IR, mending on the way what a judge's compiler takes and Clang does not.

import judge from "built:headers";
import { type Checks, type Dialect, fileOf, frontCommand, PRECOMPILED } from "./commands";
import { headersOnDemand } from "./library";
import { mended } from "./mend";
import type { Complaint } from "./messages";
import { Refusal, textOf, tool } from "./tool";

export interface Translation {
  ir: string;
  /** As it was mended. */
  source: string;
  /** Clang's warnings. */
  log: string;
  clashes: string[];
}

const MOST_MENDINGS = 4;
/** Errors that the precompiled library may have caused, by declaring more than was included. */
const CLASH = /ambiguous|redefinition|conflicts|redeclaration/;
const NEWER_CPP =
  /'(ranges|views|span|ssize|contains|starts_with|ends_with|erase_if|popcount|bit_\w+|count[lr]_\w+|has_single_bit|midpoint|numbers|concept|requires|consteval|constinit|identity|to_array|integral|same_as|\w+_ordering)'|'auto' not allowed in function prototype|explicit object param|'operator<=' cannot/;

async function translateIn(
  dialect: Dialect,
  original: string,
  library: Uint8Array | undefined,
): Promise<Translation> {
  const clashes: string[] = [];
  const precompiled = dialect.isPrecompiled && library && { [PRECOMPILED]: library };
  const isBare = dialect.checks !== "all";
  let source = original;
  for (let mendings = 0; ; mendings++) {
    try {
      const inputs = { judge, [fileOf(dialect.isC)]: source, ...precompiled };
      const { printed, log } = await tool(frontCommand(dialect), inputs);
      return { ir: textOf(printed), source, log, clashes: [...new Set(clashes)] };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const next =
        mendings < MOST_MENDINGS && mended(source, error.complaints, dialect.isC, isBare);
      if (next) {
        source = next.source;
        clashes.push(...next.clashes);
        continue;
      }
      const other = otherDialect(dialect, error.complaints, clashes.length > 0 && !isBare);
      if (!other) throw error;
      return translateIn(other, original, library);
    }
  }
}

/** Each of these is slow, as it cannot use the precompiled library. */
function otherDialect(
  dialect: Dialect,
  complaints: Complaint[],
  hasClashed: boolean,
): Dialect | undefined {
  const says = (pattern: RegExp): boolean => complaints.some(({ text }) => pattern.test(text));
  const slow = { ...dialect, isPrecompiled: false };
  if (!dialect.isC && !dialect.isNewest && says(NEWER_CPP)) return { ...slow, isNewest: true };
  return dialect.isPrecompiled && (hasClashed || says(CLASH)) ? slow : undefined;
}

export function translate(
  source: string,
  isC: boolean,
  library: Uint8Array | undefined,
  checks: Checks = "all",
): Promise<Translation> {
  const isPrecompiled = library !== undefined;
  const gnu = isPrecompiled && /\b__(gcd|lg|gnu_cxx)\b/.test(source) ? ["gnu.h"] : [];
  const headers = [...gnu, ...headersOnDemand(source)];
  return translateIn({ isC, checks, isPrecompiled, isNewest: false, headers }, source, library);
}
