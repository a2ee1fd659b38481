// dist/gridwalk.js: defines the elements and `window.gridwalk`.

import "./define-or-explain";
import * as api from "../api";

// An old browser gets the functions too, which then reject with what it lacks.
if (!Object.getOwnPropertyDescriptor(window, "gridwalk"))
  Object.assign(window, { gridwalk: { ...api } });
