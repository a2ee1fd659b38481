// dist/playground.check.js. It is ES5, and a file of its own, so that it runs in a browser that
// cannot parse playground.js.

import { lacking, missingForFigures } from "../api/support";
import { replacePage } from "./notice";

var missing = missingForFigures();
if (missing.length > 0) replacePage(lacking(missing));
