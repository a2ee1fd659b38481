// The public `judge`, for any problem.

import type { CaseAnswer, InputCase } from "../generated/core";
import { answer } from "./answers";
import { checkKeys, checkOptions, checkText } from "./arguments";
import { askForPartial } from "./asking";
import type * as contract from "./contract";
import { offload } from "./offload";
import { checkLength, readCases } from "./reading";

export const DEFAULT_PROBLEM = "hdoj-1010";

/** Each case of `text`, as an input of its own. */
export async function splitInput(
  problem: string,
  text: string,
  signal?: AbortSignal,
): Promise<InputCase[]> {
  await checkLength(text.length);
  // A few characters can name a large board, so the text's length does not bound the work.
  return offload({ name: "splitInput", input: [problem, text] }, 100 * text.length, signal);
}

/** `number` counts from 1. */
export async function answerCase(
  problem: string,
  { input, cells, unknown }: InputCase,
  number: number,
  options: contract.Options,
): Promise<CaseAnswer> {
  const answered = await askForPartial<"answerCase">(
    {
      job: (limit) => ({ name: "answerCase", input: [problem, input, number, limit] }),
      cells,
      isSettled: ({ answer }) => answer.verdict !== "unknown",
    },
    options,
  );
  return answered ?? { answer: { verdict: "unknown", cause: "time" }, output: unknown };
}

/** The default problem's answers are bare, and its cases are never written out one by one. */
async function judgeMazes(text: string, options: contract.Options): Promise<contract.Answer[]> {
  const cases = await readCases("maze", text, "judge", options.signal);
  const answers: contract.Answer[] = [];
  for (let index = 0; index < cases.length; index++)
    answers.push(await answer(cases.at(index), options));
  return answers;
}

export const judge: typeof contract.judge = async (text, options = {}) => {
  const { problem = DEFAULT_PROBLEM, ...others } = checkKeys(options, "the options", [
    "problem",
    "timeLimitMs",
    "signal",
  ]);
  const [checked, id, input] = [
    checkOptions(others),
    checkText(problem, "problem"),
    checkText(text, "the text"),
  ];
  if (id.toLowerCase() === DEFAULT_PROBLEM) return judgeMazes(input, checked);
  const answers: contract.JudgedAnswer[] = [];
  for (const [index, inputCase] of (await splitInput(id, input, checked.signal)).entries()) {
    const { answer, ...printed } = await answerCase(id, inputCase, index + 1, checked);
    answers.push({ ...answer, ...printed });
  }
  return answers;
};
