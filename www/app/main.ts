// dist/playground.js

import "../entries/script";
import controls from "../elements/styles/controls.css";
import panels from "../elements/styles/panels.css";
import theme from "../elements/styles/theme.css";
import clinic from "./clinic/clinic.css";
import lessons from "./lessons/lessons.css";
import page from "./page.css";
import { Playground } from "./playground";
import reading from "./reading.css";
import share from "./share/share.css";

const sheet = new CSSStyleSheet();
sheet.replaceSync(theme + controls + panels + page + reading + share + clinic + lessons);
document.adoptedStyleSheets = [sheet];
document.getElementById("unbuilt")?.remove();

void new Playground(document.body).start();
