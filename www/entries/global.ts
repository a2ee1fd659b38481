import * as api from "../api";

// An old browser gets the functions too, which then reject with what it lacks.
if (!Object.getOwnPropertyDescriptor(window, "gridwalk"))
  Object.assign(window, { gridwalk: { ...api } });
