// The editor and the runner, which are loaded when they are first wanted.

import { compiledModule } from "../../../api/core";
import type { Runner } from "../../../runner/runner";
import type { RunnerKit } from "../../../runner/script";
import { IS_ONE_FILE, loadScript, SCRIPT_ADDRESS } from "../../share/hosting";

/** Why no program can be run here, whatever it is. */
export const OBSTACLE = IS_ONE_FILE
  ? "one-file"
  : location.protocol.startsWith("http")
    ? undefined
    : "not-served";

export const loadKit = (): Promise<RunnerKit> =>
  loadScript("runner", "gridwalkRunner") as Promise<RunnerKit>;

let runner: Runner | undefined;

export async function loadRunner(): Promise<Runner> {
  const [kit, core] = await Promise.all([loadKit(), compiledModule()]);
  runner ??= new kit.Runner({ core, folder: new URL("toolchains/", SCRIPT_ADDRESS).href });
  return runner;
}
