// Writes many edits into one program, each behind a switch, so that one build can try them all.

import type { Proposal, Step } from "../edits/proposal";
import type { Source } from "../edits/source";
import {
  ancestorsOf,
  contains,
  enclosing,
  isCondition,
  isLogic,
  type Node,
  within,
} from "../edits/tree";

type SlotKind = "statement" | "condition" | "value" | "effect" | "before" | "after";

/** A place in the program, and what each edit puts there. */
interface Slot {
  number: number;
  node: Node;
  kind: SlotKind;
  texts: Map<number, string>;
}

export interface Switched {
  text: string;
  /** The edits that may have caused an error on this line. */
  editsAt(line: number): number[];
}

const STATEMENTS = ["statement", "return", "jump", "if", "loop"];
const MARKER = /^\/\*gridwalk ([\d ]*)\*\//;

/** `undefined` if no choice can be made there at run time. */
function slotKindOf(source: Source, node: Node): SlotKind | undefined {
  const { parent, kind } = node;
  if (!parent || !enclosing(node, "block")) return undefined;
  if (STATEMENTS.includes(kind)) return "statement";
  // Another operator would group a run of them differently.
  if (isCondition(node)) return isLogic(node) && isLogic(parent) ? undefined : "condition";
  if (parent.kind === "loop") return kind === "assign" || kind === "update" ? "effect" : undefined;
  const owner = ancestorsOf(node).find((one) => one.kind !== "list");
  if (owner?.kind !== "declarator" || kind === "list" || kind === "text") return undefined;
  const variable = source.variables.find((one) => one.node === owner);
  const isFixed =
    /^(static|constexpr)\b/.test(owner.parent?.text ?? "") ||
    (variable?.isConstant && !within(node).some((one) => one.kind === "name"));
  return isFixed ? undefined : "value";
}

/** Where each step goes. `undefined` if one of them has no such place. */
export function placesOf(
  source: Source,
  { steps }: Proposal,
): [Node, SlotKind, Step][] | undefined {
  const places: [Node, SlotKind, Step][] = [];
  for (const step of steps) {
    if (step.is === "include") continue;
    if (step.is === "before" || step.is === "after") {
      if (step.node.parent?.kind !== "block") return undefined;
      places.push([step.node, step.is, step]);
      continue;
    }
    const chain = [step.node, ...ancestorsOf(step.node)];
    const node = chain.find(
      (one) => one.kind === "declaration" || one.kind === "block" || slotKindOf(source, one),
    );
    const kind = node && slotKindOf(source, node);
    // Each copy of a lambda would be compiled anew, with the templates that it is given to.
    if (!node || !kind || within(node).some((one) => one.kind === "function")) return undefined;
    places.push([node, kind, step]);
  }
  const isGap = (kind: SlotKind): boolean => kind === "before" || kind === "after";
  const outermost = ([node, kind, step]: [Node, SlotKind, Step]): [Node, SlotKind, Step] => {
    const outer = places.find(
      ([other, otherKind]) =>
        other !== node && !isGap(otherKind) && !isGap(kind) && contains(other, node),
    );
    return outer ? outermost([outer[0], outer[1], step]) : [node, kind, step];
  };
  return places.map(outermost);
}

function textWith(node: Node, steps: Step[]): string {
  const replaced = steps.flatMap((step) => (step.is === "replace" ? [step] : []));
  const [step] = steps;
  // The header that an edit includes is left out.
  if (step?.is === "before" || step?.is === "after")
    return step.text.replace(/^memset/, "__builtin_memset");
  if (replaced.length === 0) return ";";
  return replaced
    .sort((one, other) => other.span.from - one.span.from)
    .reduce(
      (text, { span, text: insert }) =>
        text.slice(0, span.from - node.from) + insert + text.slice(span.to - node.from),
      node.text,
    );
}

/** Starts a line, and says whose it is. */
const marked = (edits: Iterable<number>): string => `\n/*gridwalk ${[...edits].join(" ")}*/ `;

function written({ number, kind, texts }: Slot, plain: string): string {
  const on = `gridwalk_on[${number}]`;
  const each = (write: (text: string, isChosen: string) => string): string =>
    Array.from(texts, ([edit, text]) => marked([edit]) + write(text, `${on} == ${edit + 1}`)).join(
      "",
    ) + marked(texts.keys());
  const statements = each((text, isChosen) => `if (${isChosen}) { ${text}\n}`);
  const forms: Record<SlotKind, () => string> = {
    before: () => `if (${on}) {${statements}}${marked([])}${plain}`,
    after: () => `${plain} if (${on}) {${statements}}`,
    statement: () => `{ if (${on}) {${statements}} else { ${plain} } }`,
    // A flat run of statements, as the compiler's stack would not hold a hundred nested choices.
    condition: () =>
      `(${on} ? ({ char gridwalk_holds = 0;${each((text, isChosen) => `if (${isChosen}) gridwalk_holds = (${text}) ? 1 : 0;`)} gridwalk_holds; }) : (${plain}) ? 1 : 0)`,
    effect: () =>
      `(${on} ? ({${each((text, isChosen) => `if (${isChosen}) ${text};`)} (void)0; }) : (void)(${plain}))`,
    value: () => `(${each((text, isChosen) => `${isChosen} ? (${text}) :`)} (${plain}))`,
  };
  return forms[kind]() + marked([]);
}

function prelude(slots: Slot[]): string {
  const pairs = slots.flatMap(({ number, texts }) =>
    Array.from(texts.keys(), (edit) => `{${edit},${number}},`),
  );
  return `__attribute__((import_module("gridwalk"), import_name("edit"))) int gridwalk_edit(void);
static short gridwalk_on[${slots.length + 1}];
__attribute__((constructor(101))) static void gridwalk_switch(void) {
  static const short pairs[][2] = {${pairs.join("")}{-1,0}};
  int edit = gridwalk_edit();
  for (int at = 0; pairs[at][0] >= 0; at++) if (pairs[at][0] == edit) gridwalk_on[pairs[at][1]] = edit + 1;
}
`;
}

/** `proposals` are by their numbers, and each must have its places. */
export function switched(source: Source, proposals: Map<number, Proposal>): Switched {
  const slots: Slot[] = [];
  for (const [edit, proposal] of proposals) {
    const places = placesOf(source, proposal) ?? [];
    for (const [node, kind] of places) {
      const known = slots.find((slot) => slot.node === node && slot.kind === kind);
      const slot = known ?? { number: slots.length, node, kind, texts: new Map() };
      if (!known) slots.push(slot);
      slot.texts.set(
        edit,
        textWith(
          node,
          places.filter((place) => place[0] === node && place[1] === kind).map((place) => place[2]),
        ),
      );
    }
  }
  const isGap = ({ kind }: Slot): number => Number(kind === "before" || kind === "after");
  const render = (node: Node): string =>
    slots
      .filter((slot) => slot.node === node)
      .sort((one, other) => isGap(one) - isGap(other))
      .reduce(
        (text, slot) => written(slot, text),
        source.rewritten(node, (part) => (part === node ? undefined : render(part))),
      );
  const { root, text: whole } = source;
  const text = prelude(slots) + whole.slice(0, root.from) + render(root) + whole.slice(root.to);
  const lines = text.split("\n");
  const editsAt = (line: number): number[] => {
    const editsOf = (one = ""): number[] => MARKER.exec(one)?.[1]?.match(/\d+/g)?.map(Number) ?? [];
    const own = editsOf(lines.slice(0, line).findLast((one) => MARKER.test(one)));
    // An error in the program's own text means that the next switch stands where none can.
    const next = lines.findIndex((one, at) => at >= line && one.startsWith(marked([]).trim()));
    return own.length > 0 ? own : lines.slice(line, next).flatMap(editsOf);
  };
  return { text, editsAt };
}
