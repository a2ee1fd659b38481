import { defineElement } from "../figure/element";
import { PUZZLES } from "../puzzles";

for (const puzzle of PUZZLES) defineElement(puzzle);
