// Prints the performance table, and fails if a target is missed. `cargo xtask bench` runs it.

import { cpus } from "node:os";
import { native } from "./harness.mjs";
import { mazes } from "./mazes.mjs";
import { page } from "./page.mjs";
import { search } from "./search.mjs";
import { tours } from "./tours.mjs";

const GROUPS = {
  judge: () => native("judge"),
  search,
  tours,
  mazes,
  shares: () => native("shares"),
  page,
};

const chosen = Object.entries(GROUPS).filter(([name]) => name.includes(process.argv[2] ?? ""));
if (chosen.length === 0) throw new Error(`the groups are ${Object.keys(GROUPS).join(", ")}`);

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n`);
console.log("| What | Measured | Target |\n| --- | --- | --- |");
for (const [, group] of chosen) {
  for (const { what, measured, target, met } of await group()) {
    console.log(`| ${what} | ${measured} | ${target}${met === false ? " MISSED" : ""} |`);
    if (met === false) process.exitCode = 1;
  }
}
