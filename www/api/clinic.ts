// Checks of what a student's program printed.

import type { CheckedTour, Examined } from "../generated/core";
import { chore } from "./chores";
import { checkLength } from "./reading";

export async function examineOutput(text: string, signal: AbortSignal): Promise<Examined> {
  checkLength(text.length);
  // However short the text, it may take thousands of faulty solvers to explain it.
  return chore({ name: "examineOutput", input: [text] }, Infinity, signal);
}

export async function checkTour(text: string, signal: AbortSignal): Promise<CheckedTour> {
  checkLength(text.length);
  return chore({ name: "checkTour", input: [text] }, 2 * text.length, signal);
}
