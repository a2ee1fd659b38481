// The maze's side of the search view and the race.

import { DEFAULT_RULES, RULES, type Rule } from "../../api/maze";
import { CROSS, RING } from "../../board/glyphs";
import { rowCol } from "../../board/grid";
import { among, type Scene } from "../../board/scene";
import type { Teaching } from "../../figure/puzzle";
import { headOf } from "../../figure/search/moment-scene";
import type { Moment, Spec } from "../../generated/core";
import { square } from "../../words/format";
import { DOG } from "./glyphs";
import cpp from "./listings/cpp.txt";
import java from "./listings/java.txt";
import py from "./listings/py.txt";
import { SIGNS } from "./scene";
import { SEARCH_WORDS } from "./search-words";
import { mazeOf } from "./spec";

const stepsLeft = (spec: Spec, moment: Moment): number =>
  mazeOf(spec).steps + 1 - moment.path.length;
const ruleAt = ({ cut }: Moment): Rule | undefined => RULES.find((rule) => rule === cut);

export const teaching: Teaching = {
  describe: (rule, language) => SEARCH_WORDS[language].rules[rule as Rule],

  nameOf(setting, language) {
    const words = SEARCH_WORDS[language];
    const rules = RULES.filter((rule) => setting.rules.includes(rule));
    if (rules.length === 0) return words.noRules;
    if (rules.length === RULES.length) return words.everyRule;
    if (RULES.every((rule) => rules.includes(rule) === DEFAULT_RULES.includes(rule)))
      return words.tutorialRules;
    return rules.map((rule) => words.rules[rule][0]).join(" + ");
  },

  narrate(spec, _, moment, language) {
    const words = SEARCH_WORDS[language];
    const [rule, left] = [ruleAt(moment), stepsLeft(spec, moment)];
    const [first] = moment.candidates;
    if (moment.found) return words.doorReached(moment.path.length - 1);
    if (rule && moment.evidence) return words.cut(rule, moment.evidence, left);
    if (!first && headOf(moment) === spec.end) return words.earlyDoor(left);
    if (!first) return left === 0 ? words.outOfSteps : words.deadEnd;
    return words.tries(
      square(spec, headOf(moment)),
      left,
      moment.candidates.length,
      square(spec, first.cell),
    );
  },

  showCut(spec, moment, uncut, language) {
    const [rule, cell, { evidence }] = [ruleAt(moment), headOf(moment), moment];
    if (!rule || !evidence) return uncut;
    const scene: Scene = {
      ...uncut,
      marks: [
        ...uncut.marks.filter(({ glyph }) => glyph !== DOG),
        { glyph: CROSS, cell, tone: "no" },
      ],
      label: { cell, text: SEARCH_WORDS[language].cutLabel(rule, evidence), tone: "no" },
    };
    if (evidence.kind === "too-far")
      scene.dashes = [...(scene.dashes ?? []), { cells: evidence.cells, tone: "no" }];
    else if (rule === "parity")
      scene.marks.push({ glyph: RING, cell: mazeOf(spec).end, tone: "no" });
    else
      scene.shades = [
        { covers: among(evidence.cells, spec), tone: "no", sign: SIGNS[evidence.kind] ?? "dot" },
      ];
    return scene;
  },

  recipe: (_, { rules }) => ({ templates: { cpp, java, py }, flags: rules }),

  frameOf(spec, { rules }, moment) {
    const [row, col] = rowCol(spec, headOf(moment));
    const [doorRow, doorCol] = rowCol(spec, mazeOf(spec).end);
    const left = stepsLeft(spec, moment);
    const ending = moment.candidates.length > 0 ? "try" : left === 0 ? "late" : "stuck";
    const usesDistance = !moment.found && (rules.includes("distance") || rules.includes("parity"));
    const distance = Math.abs(row - doorRow) + Math.abs(col - doorCol);
    return {
      line: moment.found ? "found" : (ruleAt(moment) ?? ending),
      values: { row: row + 1, col: col + 1, left, ...(usesDistance && { distance }) },
    };
  },
};
