// dist/gridwalk.js: defines the elements and `window.gridwalk`.

import * as api from "../api";
import "./define";

if (!Object.hasOwn(globalThis, "gridwalk")) Object.assign(globalThis, { gridwalk: { ...api } });
