// dist/playground.js

import "../entries/script";
import controls from "../figure/controls/controls.css";
import text from "../figure/controls/text.css";
import theme from "../figure/theme.css";
import debug from "./debug/debug.css";
import lessons from "./lessons/lessons.css";
import page from "./page.css";
import { Playground } from "./playground";
import reading from "./reading.css";
import share from "./share/share.css";

const sheet = new CSSStyleSheet();
sheet.replaceSync(theme + controls + text + page + reading + share + debug + lessons);
document.adoptedStyleSheets = [sheet];
document.getElementById("unbuilt")?.remove();

void new Playground(document.body).start();
