// Modules that xtask/bundle.mjs makes.

declare module "built:wasm" {
  /** The core, deflated, in base64. */
  const packed: string;
  export default packed;
}

declare module "built:bindings" {
  /** Makes glue for one new instance of the core. */
  export default function makeBindings(): import("./api/instance").Core;
}

declare module "built:worker" {
  const source: string;
  export default source;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
