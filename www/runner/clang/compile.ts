// From source to an instrumented WebAssembly module, with what is known of it before it runs.

import type { Built, Risk } from "../../generated/core";
import type { Platform } from "../sandbox/protocol";
import { withChecks } from "./checks";
import type { Site } from "./checks/sites";
import { backCommand, type Checks, fileOf, linkCommand, preprocessCommand } from "./commands";
import { type Instrumented, instrument } from "./instrument";
import { Module } from "./ir";
import { lackIn } from "./lacks";
import { withWideLong } from "./long";
import { BARE_STACK_BYTES, MOST_BYTES, planMemory, STACK_BYTES } from "./memory";
import { modernised } from "./mend";
import { located, warningsIn } from "./messages";
import { portabilityNotes, portabilityRisks } from "./portability";
import { preprocessedTokens, withoutHeaders } from "./preprocess";
import { Sizes } from "./sizes";
import { globalsOf, isLarge, withFixedAddresses } from "./statics";
import { type Token, tokensOf } from "./tokens";
import { Refusal, textOf, tool } from "./tool";
import { type Translation, translate } from "./translate";
import { withoutChecks } from "./unchecked";

export interface Program extends Omit<Instrumented, "ir"> {
  module: WebAssembly.Module;
  /** Built when it is first asked for. */
  unchecked(): Promise<WebAssembly.Module>;
  /** How many the source has. */
  lines: number;
  sites: Site[];
  platform: Platform;
  stackBytes: number;
}

export interface Subject {
  written: string;
  isC: boolean;
  platform: Platform;
  library: Uint8Array | undefined;
}

type Compiled = Built & { program?: Program };

async function compiledTokens({ written, isC }: Subject): Promise<Token[]> {
  const [bare, includes] = withoutHeaders(written);
  try {
    const { printed } = await tool(preprocessCommand(isC), { [fileOf(isC)]: bare });
    return preprocessedTokens(textOf(printed), includes);
  } catch {
    // An `#if` may need a macro from a header.
    return tokensOf(written);
  }
}

/** The preprocessor is started only where it can make a difference. */
async function risksInText(subject: Subject, clashes: string[]): Promise<Risk[]> {
  const { written, isC, platform } = subject;
  const risks = portabilityRisks(tokensOf(written), clashes, isC, platform);
  if (risks.length === 0 || !/#\s*(define|if)/.test(written)) return risks;
  return portabilityRisks(await compiledTokens(subject), clashes, isC, platform);
}

/** `isChecked` adds what observes a judge's differences. */
async function build(
  subject: Subject,
  { ir, source, log, clashes }: Translation,
  isChecked = true,
): Promise<Compiled> {
  const { written, isC, platform } = subject;
  const module = new Module(ir, fileOf(isC));
  const sizes = new Sizes(ir);
  const globals = globalsOf(ir, sizes);
  const own = module.ownDefinitions();
  const tokens = tokensOf(written);
  const memory = planMemory(
    own,
    globals,
    sizes,
    tokens,
    platform,
    isChecked ? STACK_BYTES : BARE_STACK_BYTES,
  );
  if (memory.lack) return { messages: [], risks: [], lack: memory.lack };

  const checked = withChecks(isChecked ? own : [], {
    module,
    sizes,
    globals,
    source,
    isC,
    platform,
  });
  const { ir: traced, ...found } = instrument(
    module,
    isChecked ? checked.definitions : own,
    source,
    isChecked,
  );
  const placed = withFixedAddresses(
    traced + checked.runtime,
    globals.filter((global) => isLarge(global) || checked.fenced.includes(global)),
    sizes,
    memory.stack,
  );
  const layout = { stack: memory.stack, data: placed.end, most: MOST_BYTES };
  async function linked(text: string, level: 0 | 1 | 2): Promise<WebAssembly.Module> {
    const object = await tool(backCommand(level), { "main.ll": text });
    const { printed } = await tool(linkCommand(isC, layout), { "main.o": object.printed });
    return WebAssembly.compile(printed as BufferSource);
  }
  let unchecked: Promise<WebAssembly.Module> | undefined;

  const warnings = warningsIn(log, isC);
  const isNote = ({ kind }: Risk): boolean => kind === "too-new";
  const isJudges = ({ kind }: Risk): boolean =>
    kind === "pointer-size" ? platform !== "old-windows" : kind !== "refused" || platform !== "any";
  return {
    messages: [],
    risks: [
      ...(isChecked ? await risksInText(subject, clashes) : []),
      ...warnings.filter((risk) => !isNote(risk) && isJudges(risk)),
      ...memory.risks,
    ],
    largest: memory.largest,
    notes: portabilityNotes(tokens, warnings.filter(isNote), platform),
    program: {
      ...found,
      sites: checked.sites,
      platform,
      stackBytes: memory.stack,
      lines: source.split("\n").length,
      // A bare build is run on a judge's small cases, so it is not worth optimising.
      module: await linked(placed.ir, isChecked || platform === "any" ? 1 : 0),
      unchecked: () => (unchecked ??= linked(withoutChecks(placed.ir), 2)),
    },
  };
}

const forPlatform = (source: string, platform: Platform): string =>
  platform === "old-windows" ? source : withWideLong(source);

/** Only to be run, with nothing observed. It rejects with a `Refusal` if it does not compile. */
export async function compileBare(
  subject: Subject,
  checks: Exclude<Checks, "all">,
): Promise<Program> {
  const { written, isC, platform, library } = subject;
  const translation = await translate(
    forPlatform(modernised(written), platform),
    isC,
    library,
    checks,
  );
  const { program } = await build(subject, translation, false);
  if (!program) throw new Refusal([]);
  return program;
}

export async function compile(subject: Subject): Promise<Compiled> {
  const { written, isC, platform, library } = subject;
  const narrow = modernised(written);
  const source = forPlatform(narrow, platform);
  try {
    return await build(subject, await translate(source, isC, library));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const messages = error.complaints.map((complaint) => located(complaint, written));
    const lack = lackIn(messages, written, isC, platform);
    if (lack) return { messages: [], risks: [], lack };
    // Widening makes `long` and `long long` one type, and parts `unsigned long` from `size_t`.
    const isFromWidening =
      source !== narrow &&
      /redefinition|redeclared|no matching|ambiguous|too long|cannot combine|conflicting/.test(
        messages[0]?.text ?? "",
      ) &&
      (await translate(narrow, isC, library).then(Boolean, () => false));
    if (!isFromWidening) return { messages, risks: [] };
    return { messages: [], risks: [], lack: { name: "long (64 bits)", line: messages[0]?.line } };
  }
}
