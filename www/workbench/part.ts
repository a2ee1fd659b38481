// dist/gridwalk.debug.js

import result from "./diagnosis/result.css";
import editor from "./program/editor.css";
import workbench from "./workbench.css";

export { Workbench } from ".";
export const styles = workbench + editor + result;
