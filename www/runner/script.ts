// dist/gridwalk.runner.js, which the playground loads when it first shows the editor.

import packs from "built:toolchains";
import { Editor } from "./editor";
import { Runner } from "./runner";

const kit = { Editor, Runner, packs };

export type RunnerKit = typeof kit;

Object.assign(globalThis, { gridwalkRunner: kit });
