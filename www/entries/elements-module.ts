// dist/elements.mjs, the package's `gridwalk/elements`: defines the elements, and has the API too.

export * from "../api";

// Lit needs a DOM as it loads, and a server has none. The bundler turns this into a plain call.
if (globalThis.customElements && globalThis.document) require("./define-or-explain");
