// From source to an instrumented WebAssembly module.

import { Exit, runLLVM, type Tree } from "built:clang";
import judge from "built:headers";
import { LIMITS } from "../../recording/limits";
import type { CompileMessage } from "../../recording/outcome";
import { backCommand, frontCommand, linkCommand, PRECOMPILED } from "./commands";
import { type Instrumented, instrument } from "./instrument";
import { modernised, withoutClashes } from "./mend";
import { type Complaint, complaintsIn, located } from "./messages";

export interface Program extends Omit<Instrumented, "ir"> {
  module: WebAssembly.Module;
  /** How many the source has. */
  lines: number;
}

const MOST_MENDINGS = 4;
/** Errors that the precompiled library may have caused, by declaring more than was included. */
const CLASH = /ambiguous|redefinition|conflicts|redeclaration/;

class Refusal extends Error {
  constructor(readonly complaints: Complaint[]) {
    super();
  }
}

function concatenated(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** Gives the file `output`, or else what the tool printed. */
async function tool(command: string[], inputs: Tree, output?: string): Promise<Uint8Array> {
  const [printed, errors]: [Uint8Array[], Uint8Array[]] = [[], []];
  try {
    const outputs = await runLLVM(command, inputs, {
      stdout: (bytes: Uint8Array | null) => bytes && printed.push(bytes),
      stderr: (bytes: Uint8Array | null) => bytes && errors.push(bytes),
      decodeASCII: false,
    });
    return output ? (outputs[output] as Uint8Array) : concatenated(printed);
  } catch (error) {
    const log = new TextDecoder().decode(concatenated(errors));
    // Deep nesting can exhaust the compiler's own stack or memory.
    const complaints = error instanceof Exit ? complaintsIn(log) : [];
    throw new Refusal(complaints.length > 0 ? complaints : [{ text: log || String(error) }]);
  }
}

/** The IR, and the source as it was mended on the way. */
async function translate(
  file: string,
  original: string,
  library: Uint8Array | undefined,
): Promise<[ir: string, source: string]> {
  let source = original;
  for (let mendings = 0; ; mendings++) {
    try {
      const inputs = { judge, [file]: source, ...(library && { [PRECOMPILED]: library }) };
      const ir = await tool(frontCommand(file, library !== undefined), inputs);
      return [new TextDecoder().decode(ir), source];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const mended = mendings < MOST_MENDINGS && withoutClashes(source, error.complaints);
      if (mended) source = mended;
      else if (library && (mendings > 0 || error.complaints.some(({ text }) => CLASH.test(text))))
        return translate(file, original, undefined);
      else throw error;
    }
  }
}

export async function compile(
  written: string,
  isC: boolean,
  library: Uint8Array | undefined,
): Promise<Program | CompileMessage[]> {
  const file = isC ? "main.c" : "main.cpp";
  try {
    const [plain, source] = await translate(file, modernised(written), library);
    const { ir, ...found } = instrument(plain, file, source);
    const object = await tool(backCommand(), { "main.ll": ir });
    const link = linkCommand(isC, LIMITS.memoryMegabytes << 20);
    const wasm = await tool(link, { "main.o": object }, "main.wasm");
    return {
      ...found,
      lines: source.split("\n").length,
      module: await WebAssembly.compile(wasm as BufferSource),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.complaints.map((complaint) => located(complaint, written));
  }
}
