import { canDraw } from "../api/support";
import { defineElement } from "../figure/element";
import { PUZZLES } from "../puzzles";

if (canDraw()) for (const puzzle of PUZZLES) defineElement(puzzle);
