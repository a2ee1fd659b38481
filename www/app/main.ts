// dist/playground.js

import "../elements/script";
import controls from "../elements/styles/controls.css";
import theme from "../elements/styles/theme.css";
import page from "./page.css";
import { Playground } from "./playground";

const sheet = new CSSStyleSheet();
sheet.replaceSync(theme + controls + page);
document.adoptedStyleSheets = [sheet];
document.getElementById("unbuilt")?.remove();

void new Playground(document.body).start();
