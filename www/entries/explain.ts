// Puts a notice in place of the elements where they cannot be drawn. One that can be drawn explains
// a missing core by itself.

import { canDraw, lacking, missingForFigures } from "../api/support";
import { replaceElements } from "./notice";

if (!canDraw()) replaceElements(lacking(missingForFigures()));
