// Turns www/ and the generated bindings into dist/. `cargo xtask build` runs it.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { build, transform } from "esbuild";

const MOST_GZIPPED_BYTES = 150_000;
const FEATURES = "bulk-memory nontrapping-float-to-int sign-ext reference-types multivalue simd";
const SHARED = { bundle: true, minify: true, target: "es2022", legalComments: "eof" };

const CACHE = process.argv[2] ?? "target/packed";

const node = (...words) => promisify(execFile)(process.execPath, words);

/** Optimised and deflated. Both are slow, so the result is kept under the hash of the input. */
async function packedWasm(core) {
  const source = `www/generated/${core}_bg.wasm`;
  const flags = [
    "--strip-producers",
    "--strip-target-features",
    "--converge",
    "-O3",
    "-Os",
    ...FEATURES.split(" ").map((feature) => `--enable-${feature}`),
  ];
  const hash = createHash("sha256").update(readFileSync(source)).update(flags.join()).digest("hex");
  const cached = `${CACHE}/${hash}`;
  if (!existsSync(`${cached}.zlib`)) {
    mkdirSync(CACHE, { recursive: true });
    await node("node_modules/binaryen/bin/wasm-opt", source, ...flags, "-o", `${cached}.wasm`);
    const options = { numiterations: 5, blocksplittingmax: 0 };
    writeFileSync(
      `${cached}.zlib`,
      await zopfli.zlibAsync(readFileSync(`${cached}.wasm`), options),
    );
  }
  return readFileSync(`${cached}.zlib`);
}

async function script(options) {
  const { outputFiles } = await build({ ...SHARED, format: "iife", write: false, ...options });
  return outputFiles[0].text;
}

/** wasm-bindgen's glue holds one instance for good. Inside a function, it can be made afresh. */
async function bindingsFactory(core) {
  const glue = await script({
    entryPoints: [`www/generated/${core}.js`],
    globalName: "bindings",
    define: { "import.meta.url": '""' },
  });
  return `export default function () { ${glue}; return bindings; }`;
}

const asText = (text) => `export default ${JSON.stringify(text)}`;

/** Gives what bundles an entry point with `core` inside it. */
async function bundlerFor(core) {
  // The modules that www/built.d.ts declares.
  const built = {
    "built:wasm": asText((await packedWasm(core)).toString("base64")),
    "built:bindings": await bindingsFactory(core),
  };
  const plugins = [
    {
      name: "built",
      setup(esbuild) {
        esbuild.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
        esbuild.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
          contents: built[path],
        }));
        // Indentation inside Lit's templates means nothing, but a minifier must keep it.
        esbuild.onLoad({ filter: /www.(elements|app).*\.ts$/ }, ({ path }) => ({
          contents: readFileSync(path, "utf8").replace(/\n +/g, "\n"),
          loader: "ts",
        }));
        esbuild.onLoad({ filter: /\.css$/ }, async ({ path }) => {
          const options = { loader: "css", minify: true, target: "safari16" };
          return { contents: asText((await transform(readFileSync(path), options)).code) };
        });
      },
    },
  ];
  built["built:worker"] = asText(await script({ entryPoints: ["www/api/worker.ts"], plugins }));

  return (entry, format = "iife") => script({ entryPoints: [entry], plugins, format });
}

/** In an inline script, "<!--" followed by "<script" would hide the closing tag. */
const inline = (code) => `<script>${code.replaceAll("<!--", "\\x3c!--")}</script>`;

const [whole, lean] = await Promise.all([bundlerFor("core"), bundlerFor("lean")]);
const playground = await whole("www/app/main.ts");
const embeddable = await lean("www/entries/script.ts");
const source = `gridwalkSource=${JSON.stringify(embeddable)}`;
const page = readFileSync("index.html", "utf8").replace(/\s*<p id="unbuilt">.*?<\/p>/s, "");
const withScript = (tag) => page.replace('<script src="dist/playground.js"></script>', () => tag);
const files = {
  "index.html": withScript('<script src="playground.js"></script>'),
  "playground.js": playground,
  "gridwalk.source.js": source,
  "gridwalk.html": withScript(inline(playground) + inline(source)),
  "gridwalk.js": embeddable,
  "gridwalk.mjs": await lean("www/api/index.ts", "esm"),
  "gridwalk.d.mts": readFileSync("www/api/contract.d.ts", "utf8"),
  "elements.mjs": await lean("www/entries/elements-module.ts", "esm"),
  "elements.d.mts": readFileSync("www/entries/elements.d.ts", "utf8").replaceAll(
    "../api/contract",
    "./gridwalk.mjs",
  ),
};

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} KB`;
for (const [name, text] of Object.entries(files)) {
  writeFileSync(`dist/${name}`, text);
  const gzipped = gzipSync(text).length;
  const sizes = `${kilobytes(Buffer.byteLength(text))} ${kilobytes(gzipped)} gzipped`;
  // Standard output is left to `npm pack`, which runs this.
  console.error(`dist/${name.padEnd(20)}${sizes}`);
  if (name === "gridwalk.js" && gzipped > MOST_GZIPPED_BYTES) {
    console.error(`gridwalk.js may be at most ${kilobytes(MOST_GZIPPED_BYTES).trim()} gzipped.`);
    process.exitCode = 1;
  }
}
