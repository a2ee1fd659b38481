import { canDraw, lacking, missingForFigures } from "../api/support";
import { replaceElements } from "./notice";

// The elements' code would throw as it loads in an old browser. The bundler turns `require` into a
// plain call. An element that can be drawn explains a missing core by itself.
if (canDraw()) require("./define");
else replaceElements(lacking(missingForFigures()));
