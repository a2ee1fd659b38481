// The maze's side of the search player.

import { html } from "lit";
import { live } from "lit/directives/live.js";
import { DEFAULT_RULES, mazeTimeline, RULES, type Rule, rulesIn } from "../../api/timeline";
import { among, rowCol } from "../../board/scene";
import type { Maze, Moment } from "../../generated/core";
import { n } from "../../i18n/format";
import cpp from "../code/maze.cpp.txt";
import java from "../code/maze.java.txt";
import py from "../code/maze.py.txt";
import { headOf, type Teaching } from "../views/teaching";
import { SIGNS } from "./scene";

const spell = (rules: readonly Rule[]): string => rules.join(" ") || "none";
const leftAt = (maze: Maze, moment: Moment): number => maze.steps + 1 - moment.path.length;
const ruleAt = ({ cut }: Moment): Rule | undefined => RULES[cut ?? -1];

export const mazeTeaching: Teaching<Maze> = {
  attribute: "rules",
  defaultSetting: DEFAULT_RULES,
  defaultRace: ["none", DEFAULT_RULES, spell(RULES)],
  open: mazeTimeline,
  rulesOf: rulesIn,
  lastStep: (maze) => maze.steps,

  nameOf({ search }, setting) {
    const rules = rulesIn(setting);
    if (rules.length === 0) return search.noRules;
    if (rules.length === RULES.length) return search.everyRule;
    if (spell(rules) === spell(rulesIn(DEFAULT_RULES))) return search.tutorialRules;
    return rules.map((rule) => search.rules[rule][0]).join(" + ");
  },

  switches({ search }, setting, choose, moment) {
    const chosen = rulesIn(setting);
    const chip = (rule: Rule, index: number): unknown => {
      const isOn = chosen.includes(rule);
      const flip = (): void =>
        choose(spell(RULES.filter((other) => chosen.includes(other) !== (other === rule))));
      const [name, meaning] = search.rules[rule];
      return html`<label class="chip" title=${meaning}>
        <input type="checkbox" role="switch" aria-label=${name} .checked=${live(isOn)} @change=${flip} />
        ${name}${isOn && moment ? html` <b>${n(moment.cuts[index])}</b>` : ""}
      </label>`;
    };
    return html`<fieldset class="chips">
      <legend class="heading">${moment ? search.rulesAndCuts : search.rulesHeading}</legend>${RULES.map(chip)}
    </fieldset>`;
  },

  narrate({ search, square }, maze, _, moment) {
    const [rule, left] = [ruleAt(moment), leftAt(maze, moment)];
    const [first] = moment.candidates;
    if (moment.found) return search.doorReached(maze.steps);
    if (rule && moment.evidence) return search.cut(rule, moment.evidence, left);
    if (!first && headOf(moment) === maze.door) return search.earlyDoor(left);
    if (!first) return left === 0 ? search.outOfSteps : search.deadEnd;
    const here = square(...rowCol(maze, headOf(moment)));
    return search.mazeTry(
      here,
      left,
      moment.candidates.length,
      square(...rowCol(maze, first.cell)),
    );
  },

  showCut({ search }, maze, moment, scene) {
    const [rule, cell, { evidence }] = [ruleAt(moment), headOf(moment), moment];
    if (!rule || !evidence) return;
    scene.marks = scene.marks.filter(({ glyph }) => glyph !== "dog");

    scene.marks.push({ glyph: "cross", cell, tone: "no" });
    scene.label = { cell, text: search.cutLabel(rule, evidence), tone: "no" };
    if (evidence.kind === "too-far")
      scene.traces = [...(scene.traces ?? []), { cells: evidence.cells, tone: "no" }];
    else if (rule === "parity") scene.marks.push({ glyph: "ring", cell: maze.door, tone: "no" });
    else
      scene.shades = [
        {
          covers: among(evidence.cells, maze),
          tone: "no",
          sign: SIGNS[evidence.kind] ?? "dot",
        },
      ];
  },

  recipe: (_, setting) => ({ templates: { cpp, java, py }, flags: rulesIn(setting) }),

  frameOf(maze, setting, moment) {
    const [[row, col], [doorRow, doorCol]] = [
      rowCol(maze, headOf(moment)),
      rowCol(maze, maze.door),
    ];
    const left = leftAt(maze, moment);
    const ending = moment.candidates.length > 0 ? "try" : left === 0 ? "late" : "stuck";
    const measures =
      !moment.found && rulesIn(setting).some((rule) => rule === "distance" || rule === "parity");
    const distance = Math.abs(row - doorRow) + Math.abs(col - doorCol);
    return {
      line: moment.found ? "found" : (ruleAt(moment) ?? ending),
      values: { row: row + 1, col: col + 1, left, ...(measures && { distance }) },
    };
  },
};
