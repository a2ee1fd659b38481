// Finds the built-ins, web APIs and markup in TypeScript that the oldest supported browsers lack.
// The type checker says whose member each name is, so `with` on an array is told from any other.

import { resolve } from "node:path";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { data, named, tooNew } from "./data.mjs";
import { newInSelector } from "./styles.mjs";

const { builtins } = data.javascript;
const isLibrary = (path) => /\/lib\.[\w.]+\.d\.ts$/.test(path);

function nodesOf(node, all = []) {
  all.push(node);
  node.forEachChild((child) => void nodesOf(child, all));
  return all;
}

/** The names of the interfaces, variables and namespaces around a declaration, outermost first. */
function pathOf(node) {
  return node ? [...pathOf(node.parent), ...(node.name?.text ? [node.name.text] : [])] : [];
}

/** MDN lists a mixin's members under the interfaces that include it. */
function heirsOf(mixin, library) {
  const heads = library.matchAll(/^interface (\w+)\S* extends (.*) \{/gm);
  return [...heads].filter((head) => head[2].split(", ").includes(mixin)).map((head) => head[1]);
}

function featuresAt([owner, ...members], library) {
  const name = owner
    .replace(/Constructor$|^Readonly(?=Array|Set|Map)/, "")
    .replace(/^IteratorObject$/, "Iterator");
  const follow = (root) =>
    members.reduce((at, member) => {
      const key = member.replace(/Constructor$/, "");
      return at?.[key] ?? at?.[`${key}_static`] ?? at?.[key.replace(/^on(.*)/, "$1_event")];
    }, root);
  const roots = [builtins[name], data.api[name]];
  if (name === "WebAssembly") roots.push(data.webassembly.api);
  if (/^(Big)?(Uint|Int|Float)\d+\w*Array$/.test(name) && members.length > 0)
    roots.push(builtins.TypedArray);
  if (members.length === 0) roots.push(data.api[name] ?? data.api.Window[name]);
  else if (!builtins[name] && !data.api[name])
    roots.push(...heirsOf(name, library).map((heir) => data.api[heir]));
  return roots.map(follow);
}

function newEvent(name) {
  return tooNew(
    `${name} event`,
    Object.values(data.api).map((owner) => owner[`${name}_event`]),
  );
}

/** The tags, global attributes and listeners of a Lit template. */
function newInMarkup(markup) {
  const all = (pattern) => Array.from(markup.matchAll(pattern), (match) => match[1]);
  const { elements, global_attributes: attributes } = data.html;
  return [
    ...all(/<([a-z]+)[\s>]/g).flatMap((tag) => tooNew(`<${tag}>`, [elements[tag]])),
    ...all(/\s\??([a-z]+)(?=[=\s>])(?=[^<>]*>)/g).flatMap((name) =>
      tooNew(`${name} attribute`, attributes[name] ? [attributes[name]] : named(elements, name)),
    ),
    ...all(/\s@([a-z]+)=/g).flatMap(newEvent),
  ];
}

function newInText(node) {
  if (node.kind === SyntaxKind.TaggedTemplateExpression) {
    const { head, templateSpans = [], text = head.text } = node.template;
    return newInMarkup([text, ...templateSpans.map(({ literal }) => literal.text)].join("0"));
  }
  if (node.kind !== SyntaxKind.CallExpression) return [];
  const [first] = node.arguments;
  if (first?.kind !== SyntaxKind.StringLiteral) return [];
  const callee = (node.expression.name ?? node.expression).text;
  if (/^(querySelector(All)?|matches|closest)$/.test(callee)) return newInSelector(first.text);
  return callee === "addEventListener" ? newEvent(first.text) : [];
}

/** Each finding names its `file`. */
export function newInScripts(files) {
  const api = new API({ cwd: process.cwd() });
  try {
    const { options } = api.parseConfigFile(resolve("tsconfig.json"));
    const roots = [...files, "www/built.d.ts"].map((file) => resolve(file));
    const program = api.createProgram(roots, options);
    const { checker } = program.getProject();
    const known = new Map();
    const newInSymbol = (symbol) => {
      if (!known.has(symbol)) {
        const declaration = symbol.declarations.find(({ path }) => isLibrary(path))?.resolve();
        const path = pathOf(declaration);
        const features = path.length > 0 ? featuresAt(path, declaration.getSourceFile().text) : [];
        known.set(symbol, tooNew(path.join("."), features));
      }
      return known.get(symbol);
    };
    const destructured = ({ parent, propertyName, name }) =>
      checker.getPropertyOfType(
        checker.getTypeAtLocation(parent),
        (propertyName ?? name).text ?? "",
      );
    return files.flatMap((file) => {
      const nodes = nodesOf(program.getSourceFile(resolve(file)));
      // A name in a type leaves nothing in the script.
      const names = nodes.filter(
        ({ kind, parent }) =>
          kind === SyntaxKind.Identifier && parent.kind !== SyntaxKind.TypeReference,
      );
      const bindings = nodes.filter(
        ({ parent }) => parent?.kind === SyntaxKind.ObjectBindingPattern,
      );
      const symbols = [...checker.getSymbolAtLocation(names), ...bindings.map(destructured)];
      const findings = [
        ...symbols.filter(Boolean).flatMap(newInSymbol),
        ...nodes.flatMap(newInText),
      ];
      return findings.map((finding) => ({ ...finding, file }));
    });
  } finally {
    api.close();
  }
}
