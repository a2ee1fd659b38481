// Runs a compiled program once, in a fresh instance.

import { ConsoleStdout, File, OpenFile, WASI, wasi as wasiTypes } from "@bjorn3/browser_wasi_shim";
import type { Ending, Risk, Test } from "../../generated/core";
import { SUBJECTS } from "../edits/probes";
import { CLANG_PACE } from "../languages";
import { Printed } from "../sandbox/printed";
import type { Run, RunRequest } from "../sandbox/protocol";
import { Recorder } from "../sandbox/recorder";
import type { Program } from "./compile";
import type { Reading } from "./instrument";
import { MEGABYTE } from "./memory";
import { Observations } from "./observations";
import { STATE } from "./state";

/** Calls and turns of a loop between two looks at the clock. */
const FUEL = 4000;
/** A program that asks the clock more often than this is not run again. */
export const MOST_CHANCES = 1000;

interface Exports {
  memory: WebAssembly.Memory;
  _start(): unknown;
  gridwalk_set_statics(): void;
  gridwalk_spoil_spare(): void;
  __stack_pointer: WebAssembly.Global;
  gridwalk_state: WebAssembly.Global;
}

/** One run, with what is needed to make it again. */
export interface Execution {
  run: Run;
  /** The first read outside an array. */
  strayRead?: Risk;
  refuels: number;
  /** What the clock and the source of chance told it, in order. */
  chances: Uint8Array[];
}

/** A run made again, with garbage where the first had zeros. */
export interface Replay {
  first: Execution;
  /** The sites before this one fill the memory that they leave unset. */
  sites: number;
  /** So is what lies outside the arrays. */
  isSpareSpoilt: boolean;
  seed: number;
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

class Input extends OpenFile {
  isStarved = false;

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    const read = super.fd_read(size);
    this.isStarved ||= size > 0 && read.data.length === 0;
    return read;
  }
}

export async function execute(
  program: Program,
  request: RunRequest,
  { mostRefuels = Infinity, replay }: { mostRefuels?: number; replay?: Replay } = {},
): Promise<Execution> {
  const [output, errors] = [new Printed(), new Printed()];
  const writer = (printed: Printed): ConsoleStdout =>
    new ConsoleStdout((bytes) => {
      printed.add(bytes);
      if (output.isFlooded) throw new Halt("flooded");
    });
  const input = new Input(new File(new TextEncoder().encode(request.input)));
  const wasi = new WASI(["main"], [], [input, writer(output), writer(errors)], { debug: false });
  const recorder = request.watch && new Recorder(request.watch, request.onCalls);

  let view: DataView | undefined;
  const memory = (): DataView => {
    // Growing the memory detaches its buffer.
    if (view?.buffer !== exports.memory.buffer) view = new DataView(exports.memory.buffer);
    return view;
  };
  const setState = (member: number, value: number): void =>
    memory().setInt32(exports.gridwalk_state.value + 4 * member, value, true);
  const currentLine = (): number =>
    checked(memory().getInt32(exports.gridwalk_state.value + 4 * STATE.line, true));
  // A program that writes outside its arrays may have written over a line's number.
  const checked = (line: number): number => (line > 0 && line <= program.lines ? line : 0);
  const observations = new Observations(program);
  let strayLine: number | undefined;
  let refuels = 0;
  let slept = 0;
  const elapsed = (): number => performance.now() - start + slept;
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
      if (elapsed() > request.milliseconds) throw new Halt("timed-out", line);
      if (++refuels > mostRefuels) throw new Halt("timed-out", line);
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
    badAddress(line: number): never {
      throw new Halt("bad-address", line);
    },
    observed: (site: number): void => observations.reach(site),
    opened: (isRedirect: number, isWriting: number): void =>
      observations.open(currentLine(), Boolean(isRedirect), Boolean(isWriting)),
    shiftedTooFar: (line: number, isSize: number): void =>
      observations.shift(line, Boolean(isSize)),
    edit: (): number => request.edit ?? -1,
    test(
      line: number,
      subject: number,
      outcome: number,
      names: number,
      ...values: number[]
    ): boolean {
      const test = (): Omit<Test, "calls"> => {
        const bytes = new Uint8Array(memory().buffer, names >>> 0);
        const written = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
        const named = (written.match(/\S+/g) ?? []).map((name, at) => `${name}=${values[at]}`);
        return { line, subject: SUBJECTS[subject] ?? "other", values: named.join(" ") };
      };
      return recorder?.test(test, outcome !== 0) ?? outcome !== 0;
    },
    value: (value: number): void => void given.push(value),
    enter(id: number): boolean {
      const values = recorder?.follows(id) ? program.functions[id]?.fields.map(read) : undefined;
      given = [];
      const isCut = values !== undefined && recorder?.enter(id, values, currentLine());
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

  const chances: Uint8Array[] = [];
  /** A replay is told what the first run was, so that only the garbage can make them differ. */
  function repeat(status: unknown, address: number, length: number): unknown {
    if (chances.length >= MOST_CHANCES) return status;
    const bytes = new Uint8Array(memory().buffer, address >>> 0, length);
    const earlier = replay?.first.chances[chances.length];
    if (earlier?.length === length) bytes.set(earlier);
    chances.push(bytes.slice());
    return status;
  }
  const { clock_time_get: clock, random_get: random } = wasi.wasiImport;
  const system = {
    ...wasi.wasiImport,
    clock_time_get: (id: number, precision: bigint, to: number) =>
      repeat(clock?.(id, precision, to), to, 8),
    /** Sleeping does not wait, but it counts towards a judge's time, which has no allowance for it. */
    poll_oneoff(subscription: number, event: number): number {
      const { userdata, eventtype, timeout } = wasiTypes.Subscription.read_bytes(
        memory(),
        subscription,
      );
      if (program.platform !== "any") slept += (Number(timeout) / 1e6) * CLANG_PACE.allowance;
      if (elapsed() > request.milliseconds) throw new Halt("timed-out");
      new wasiTypes.Event(userdata, wasiTypes.ERRNO_SUCCESS, eventtype).write_bytes(
        memory(),
        event,
      );
      return wasiTypes.ERRNO_SUCCESS;
    },
    random_get: (to: number, length: number) => repeat(random?.(to, length), to, length),
  };

  const instance = await WebAssembly.instantiate(program.module, {
    gridwalk,
    wasi_snapshot_preview1: system,
  });
  const exports = instance.exports as unknown as Exports;
  exports.gridwalk_set_statics();
  setState(STATE.isTracing, Number(recorder !== undefined));
  setState(STATE.isWindows, Number(program.platform === "old-windows"));
  setState(STATE.spoiltSites, replay?.sites ?? 0);
  setState(STATE.seed, replay?.seed ?? 0);
  if (replay?.isSpareSpoilt) exports.gridwalk_spoil_spare();
  const start = performance.now();
  let ending: Ending;
  try {
    const status = wasi.start({ exports });
    ending = status === 0 ? { kind: "finished" } : { kind: "status", detail: String(status) };
  } catch (error) {
    const line = (error instanceof Halt && checked(error.line ?? 0)) || currentLine() || undefined;
    ending = { kind: kindOf(error, exports.__stack_pointer.value < 1024), line };
  }
  const hasRead = input.file_pos > 0n;
  const run: Run = {
    output: output.text,
    errors: errors.text,
    ending,
    milliseconds: elapsed(),
    megabytes: (exports.memory.buffer.byteLength - program.stackBytes) / MEGABYTE,
    hasRead,
    isStarved: input.isStarved,
    strayLine: strayLine ?? observations.strayRead?.line,
    ...observations.findings(hasRead || input.isStarved, output.text !== ""),
    functions: recorder?.result(program.functions) ?? [],
  };
  return { run, strayRead: observations.strayRead, refuels, chances };
}
