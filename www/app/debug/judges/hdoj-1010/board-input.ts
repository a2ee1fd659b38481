import { judgeInputOf, mazeModel } from "../../../../puzzles/maze/spec";
import type { Attributes } from "../../../../state/attribute-values";

export type TabOf = (puzzle: string) => Attributes | undefined;

/** The maze on the board, as the judge would give it. */
export async function boardInput(tabOf: TabOf): Promise<string> {
  const spec = await mazeModel.parse(tabOf(mazeModel.name) ?? mazeModel.example);
  return `${judgeInputOf(spec)}\n0 0 0\n`;
}
