// dist/elements.mjs, the package's `gridwalk/elements`: defines the elements, and has the API too.

export * from "../api";

// Lit needs a DOM as it loads, and a server has none. The bundler turns these into plain calls.
if (globalThis.customElements && globalThis.document) {
  require("./explain");
  require("./define");
}
