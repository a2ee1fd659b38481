// Finds the CSS that the oldest supported browsers lack.

import postcss from "postcss";
import parseSelector from "postcss-selector-parser";
import parseValue from "postcss-value-parser";
import { data, named, tooNew } from "./data.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;

export function newInSelector(selector) {
  const findings = [];
  parseSelector((root) =>
    root.walkPseudos(({ value }) => {
      const name = value.replace(/^:+/, "");
      // A browser's own pseudo-element is meant for that browser alone.
      if (!name.startsWith("-")) findings.push(...tooNew(value, [selectors[name]]));
    }),
  ).processSync(selector);
  return findings;
}

function newInValue(property, value) {
  const findings = [];
  parseValue(value).walk(({ type, value: word }) => {
    const { unit } = (type === "word" && parseValue.unit(word)) || {};
    const own = properties[property]?.[word];
    if (type === "function")
      findings.push(...tooNew(`${word}()`, own ? [own] : named(types, word)));
    else if (unit) findings.push(...tooNew(unit, [types.length[unit]]));
    else if (type === "word")
      findings.push(...tooNew(`${property}: ${word}`, [own ?? types.global_keywords[word]]));
  });
  if (/\b(rgb|hsl|hwb|(ok)?l(ab|ch))\(\s*from\b/.test(value))
    findings.push(...tooNew("relative colours", [types.color.rgb.relative_syntax]));
  return findings;
}

function newInDeclaration({ prop, value, parent }) {
  // A prefixed property is meant for one browser, and a phone shows no cursor.
  if (/^-\w|^cursor$/.test(prop)) return [];
  const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
    parent.some((other) => other.prop === prefix + prop),
  );
  const property = tooNew(prop, [properties[prop]], prefixes);
  // The data lists a value under the plain property, and not again under the prefixed one.
  return property.length > 0 || prefixes.length > 0 ? property : newInValue(prop, value);
}

function newInAtRule({ name, params }) {
  const rule = atRules[name];
  const words = params.match(/[a-z][\w-]*(?=\s*[:()<>])/g) ?? [];
  const conditions = words.flatMap((word) =>
    tooNew(`@${name} ${word}`, [rule?.[word] ?? rule?.[`${word}_queries_for_custom_properties`]]),
  );
  return [...tooNew(`@${name}`, [rule]), ...conditions];
}

const isInside = ({ parent }, test) => Boolean(parent) && (test(parent) || isInside(parent, test));

/** What is under `@supports`, or straight after a fallback for the same property, passes. */
export function newInStyles(css) {
  const findings = [];
  postcss.parse(css).walk((node) => {
    if (isInside(node, ({ name }) => name === "supports")) return;
    const isBlock = node.type === "rule" || node.type === "atrule";
    if (isBlock && isInside(node, ({ type }) => type === "rule"))
      findings.push(...tooNew("nesting", [selectors.nesting]));
    if (node.type === "atrule") findings.push(...newInAtRule(node));
    if (node.type === "rule" && node.parent.name !== "keyframes")
      findings.push(...newInSelector(node.selector));
    if (node.type === "decl" && node.prev()?.prop !== node.prop)
      findings.push(...newInDeclaration(node));
  });
  return findings;
}
