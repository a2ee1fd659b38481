// Runs a compiled program once, in a fresh instance.

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import type { Ending } from "../../recording/outcome";
import { Recorder } from "../../recording/recorder";
import { Printed } from "../sandbox/printed";
import type { Run, RunRequest } from "../sandbox/protocol";
import type { Program } from "./compile";
import type { Reading } from "./instrument";

/** The members of `gridwalk_state` in judge.c. */
const [LINE, IS_TRACING] = [0, 8];
/** Calls and turns of a loop between two looks at the clock. */
const FUEL = 4000;

interface Exports {
  memory: WebAssembly.Memory;
  _start(): unknown;
  __stack_pointer: WebAssembly.Global;
  gridwalk_state: WebAssembly.Global;
}

/** Unwinds the program. */
class Halt extends Error {
  constructor(
    readonly kind: Ending["kind"],
    readonly line?: number,
  ) {
    super();
  }
}

/** Browsers word their traps differently, but agree on these. */
function kindOf(error: unknown, isStackSpent: boolean): Ending["kind"] {
  if (error instanceof Halt) return error.kind;
  const words = String(error);
  if (/call stack|recursion/i.test(words) || isStackSpent) return "stack";
  if (/unreachable/i.test(words)) return "abort";
  return "bad-address";
}

export async function execute(program: Program, request: RunRequest): Promise<Run> {
  const [output, errors] = [new Printed(), new Printed()];
  const writer = (printed: Printed): ConsoleStdout =>
    new ConsoleStdout((bytes) => {
      printed.add(bytes);
      if (output.isFlooded) throw new Halt("flooded");
    });
  const input = new OpenFile(new File(new TextEncoder().encode(request.input)));
  const wasi = new WASI(["main"], [], [input, writer(output), writer(errors)], { debug: false });
  const recorder = request.watch && new Recorder(request.watch);

  let view: DataView | undefined;
  const memory = (): DataView => {
    // Growing the memory detaches its buffer.
    if (view?.buffer !== exports.memory.buffer) view = new DataView(exports.memory.buffer);
    return view;
  };
  const state = (member: number): number =>
    memory().getInt32(exports.gridwalk_state.value + member, true);
  // A program that writes outside its arrays may have written over a line's number.
  const checked = (line: number): number => (line > 0 && line <= program.lines ? line : 0);
  let strayLine: number | undefined;
  let given: number[] = [];
  const read = ({ argument, at }: Reading): number => {
    const value = given[argument] ?? 0;
    if (!at) return value;
    const [address, bytes] = [(value >>> 0) + at.offset, memory()];
    if (address + 4 > bytes.byteLength) return 0;
    const unused = 32 - 8 * Math.min(at.bytes, 4);
    return (bytes.getInt32(address, true) << unused) >> unused;
  };
  const returns: ({ exit: number; values: number[] } | undefined)[] = [];

  const gridwalk = {
    refuel(line: number): number {
      if (performance.now() > start + request.milliseconds) throw new Halt("timed-out", line);
      return FUEL;
    },
    outOfMemory(): never {
      throw new Halt("memory");
    },
    strayed(line: number): void {
      strayLine ??= checked(line) || undefined;
    },
    dividedByZero(line: number): never {
      throw new Halt("division", line);
    },
    value: (value: number): void => void given.push(value),
    enter(id: number): boolean {
      const values = recorder?.follows(id) ? program.functions[id]?.fields.map(read) : undefined;
      given = [];
      const isCut = values !== undefined && recorder?.enter(id, values, checked(state(LINE)));
      if (recorder?.isDone) throw new Halt("recorded");
      return isCut ?? false;
    },
    returning(id: number, exit: number): void {
      [returns[id], given] = [{ exit, values: given }, []];
    },
    leave(id: number, lastLine: number): void {
      const { exit = -1, values = [] } = returns[id] ?? {};
      const { line = lastLine, names = [] } = program.exits[exit] ?? {};
      returns[id] = undefined;
      recorder?.leave(id, line, () => names.map((name, at) => `${name}=${values[at]}`).join(" "));
    },
  };

  const instance = await WebAssembly.instantiate(program.module, {
    gridwalk,
    wasi_snapshot_preview1: wasi.wasiImport,
  });
  const exports = instance.exports as unknown as Exports;
  if (recorder) memory().setInt32(exports.gridwalk_state.value + IS_TRACING, 1, true);
  const start = performance.now();
  let ending: Ending;
  try {
    const status = wasi.start({ exports });
    ending = status === 0 ? { kind: "finished" } : { kind: "status", detail: String(status) };
  } catch (error) {
    const line = checked((error instanceof Halt && error.line) || state(LINE)) || undefined;
    ending = { kind: kindOf(error, exports.__stack_pointer.value < 1024), line };
  }
  return {
    output: output.text,
    errors: errors.text,
    ending,
    milliseconds: performance.now() - start,
    hasRead: input.file_pos > 0n,
    strayLine,
    functions: recorder?.result(program.functions) ?? [],
  };
}
