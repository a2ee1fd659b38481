// dist/playground.js

import "../elements/script";
import controls from "../elements/styles/controls.css";
import panels from "../elements/styles/panels.css";
import theme from "../elements/styles/theme.css";
import page from "./page.css";
import { Playground } from "./playground";
import share from "./share/share.css";

const sheet = new CSSStyleSheet();
sheet.replaceSync(theme + controls + panels + page + share);
document.adoptedStyleSheets = [sheet];
document.getElementById("unbuilt")?.remove();

void new Playground(document.body).start();
